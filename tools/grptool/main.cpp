#include "cli/check_command.hpp"
#include "commands.hpp"

int main(int argc, char** argv) {
    using namespace mw::grptool;
    const mw::cli::Command art{.name = "art",
                               .summary = "Keep ART files as PNGs and text",
                               .subcommands = {art_export_command(), art_build_command(),
                                               art_list_command(), art_sheet_command()}};
    return mw::cli::run_tool(
        {.name = "grptool",
         .summary = "Packs, unpacks and checks add-ons for Build-engine games",
         .subcommands = {pack_command(), extract_command(), list_command(), cat_command(),
                         diff_command(), add_command(), remove_command(), which_command(),
                         grpinfo_command(),
                         mw::cli::check_command("grptool check mymod --base DUKE3D.GRP"), art}},
        argc, argv);
}
