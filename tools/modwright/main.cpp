#include "cli/check_command.hpp"
#include "commands.hpp"

namespace mw::modwright {

cli::Command program() {
    return {.name = "modwright",
            .summary =
                "Checks a mod of Doom, a Build game or Wolfenstein 3D as the game would load it",
            .subcommands = {cli::check_command("modwright check mymod.pk3 --base DOOM2.WAD"),
                            init_command(), review_command(), stub_command(), explain_command()}};
}

} // namespace mw::modwright

int main(int argc, char** argv) {
    return mw::cli::run_tool(mw::modwright::program(), argc, argv);
}
