final class Fish {}
