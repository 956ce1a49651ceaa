#include "commands.hpp"

int main(int argc, char** argv) {
    using namespace mw::conc;
    return mw::cli::run_tool(
        {.name = "conc",
         .summary = "Compiles and checks a game's scripts without starting the game",
         .subcommands = {check_command(), build_command(), voxels_command(), weapon_command()}},
        argc, argv);
}
