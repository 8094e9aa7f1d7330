int *volatile nowhere;

int main() {
    return *nowhere;
}
