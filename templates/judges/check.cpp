// The output must be the answer's one number, and nothing else.
#include "testlib.h"

int main(int argc, char* argv[]) {
    registerTestlibCmd(argc, argv);
    const std::string right = ans.readToken();
    const std::string found = ouf.readToken();
    if (found != right) {
        quitf(_wa, "expected %s, found %.40s", right.c_str(), found.c_str());
    }
    quitf(_ok, "%s", right.c_str());
}
