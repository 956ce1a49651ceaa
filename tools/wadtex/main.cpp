#include "commands.hpp"

int main(int argc, char** argv) {
    using namespace mw::wadtex;
    return mw::cli::run_tool(
        {.name = "wadtex",
         .summary = "Merges, checks, builds and prunes texture packs for Doom",
         .subcommands = {merge_command(), check_command(), export_command(), build_command(),
                         prune_command(), list_command(), diff_command(), sheet_command()}},
        argc, argv);
}
