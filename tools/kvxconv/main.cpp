#include "commands.hpp"

int main(int argc, char** argv) {
    using namespace mw::kvxconv;
    return mw::cli::run_tool({.name = "kvxconv",
                              .summary = "Converts, edits, checks and previews voxel models",
                              .subcommands = {convert_command(), from_tile_command(),
                                              info_command(), check_command(), preview_command()}},
                             argc, argv);
}
