#include "check.hpp"

int main(int argc, char** argv) {
    return mw::cli::run_tool(mw::mapcheck::check_command(), argc, argv);
}
