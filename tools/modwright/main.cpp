#include "cli/check_command.hpp"
#include "commands.hpp"

int main(int argc, char** argv) {
    return mw::cli::run_tool(
        {.name = "modwright",
         .summary =
             "Checks a mod of Doom, a Build game or Wolfenstein 3D as the game would load it",
         .subcommands = {mw::cli::check_command("modwright check mymod.pk3 --base DOOM2.WAD"),
                         mw::modwright::explain_command()}},
        argc, argv);
}
