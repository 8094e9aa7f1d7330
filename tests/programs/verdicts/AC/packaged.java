package study.week3;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

final class 상어 {
    public static void main(String[] arguments) throws FileNotFoundException {
        try (Scanner input = new Scanner(new File("팩맨.txt"))) {
            System.out.println(2 * input.nextInt() * input.nextInt());
        }
    }
}
