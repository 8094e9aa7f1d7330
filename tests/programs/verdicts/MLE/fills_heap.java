import java.util.ArrayList;
import java.util.List;

final class Hoard {
    public static void main(String[] arguments) {
        List<byte[]> blocks = new ArrayList<>();
        while (true) blocks.add(new byte[1 << 20]);
    }
}
