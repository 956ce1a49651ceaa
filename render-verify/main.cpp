#include "commands.hpp"

int main(int argc, char** argv) {
    using namespace mw::render_verify;
    return mw::cli::run_tool(
        {.name = "render-verify",
         .summary = "Screenshots of maps as the game draws them, with no game running",
         .subcommands = {shoot_command(), check_command(), diff_command(), sweep_command(),
                         plan_command(), bench_command()}},
        argc, argv);
}
