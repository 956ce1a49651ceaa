#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
    // Properties see the same cases on every run, unless RC_PARAMS asks for others.
    ::setenv("RC_PARAMS", "seed=1 max_success=50", 0);
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
