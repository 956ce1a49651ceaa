#include "commands.hpp"

#include "archive/stub_file.hpp"
#include "base/outputs.hpp"
#include "base/text.hpp"
#include "game/stub.hpp"

namespace mw::modwright {
namespace {

constexpr cli::Option game_argument{
    "GAME", "", "The game's data: a WAD, GRP, SSI or RFF, or a game's folder or ZIP",
    cli::Role::input, cli::Count::one};
constexpr cli::Option stub_output = cli::output_option("FILE.stub", "The stub to write");

Report run_stub(const cli::Arguments& arguments) {
    const Path output = arguments.path(stub_output);
    check_output(output, arguments.has(cli::force_option),
                 [](const Path& old) { return is_stub_file(old) ? "" : "it is not a stub"; });
    const Archive game = Archive::open(arguments.path(game_argument));
    const Bytes stub = make_stub(game);
    write_file(output, stub);
    return {.data = {{"files", game.entries().size()}, {"bytes", stub.size()}},
            .summary =
                fmt::format("wrote {}, which stands for {} in {}", output.string(),
                            counted(game.entries().size(), "file"), counted(stub.size(), "byte"))};
}

} // namespace

cli::Command stub_command() {
    return {"stub",
            "Write a stand-in for a game's data, without its pixels, sounds or maps, for --base",
            "modwright stub DOOM2.WAD -o doom2.stub",
            {game_argument, stub_output},
            run_stub};
}

} // namespace mw::modwright
