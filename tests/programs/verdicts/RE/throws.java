final class Solution {
    public static void main(String[] arguments) {
        System.out.println(arguments[28]);
    }
}
