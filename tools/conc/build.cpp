#include "base/outputs.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "game/script_file.hpp"
#include "options.hpp"
#include "symbols.hpp"

namespace mw::conc {
namespace {

constexpr int symbols_format = 1;

constexpr cli::Option game_argument{"ROOT", "", "The root CON script", cli::Role::input,
                                    cli::Count::one};
constexpr cli::Option json_output =
    cli::output_option("OUT.json", "The symbols and, for classic dialects, the bytecode");
constexpr cli::Option listing_option{"--listing", "",
                                     "Print each statement beside its address and words"};

std::string spaced(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view word : words)
        text.append(text.empty() ? "" : " ").append(word);
    return text;
}

std::vector<std::string> listing(const build::GameScript& game) {
    const std::vector<std::int32_t>& words = game.program.words;
    const std::span<const script::con::Instruction> instructions = game.program.instructions;
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < instructions.size(); ++i) {
        const script::con::Instruction& instruction = instructions[i];
        const int end = i + 1 < instructions.size() ? instructions[i + 1].address : words[0];
        std::string code;
        for (int address = instruction.address; address < end; ++address)
            code += fmt::format("{} ", words[address]);
        const std::string_view source = game.sources.text(instruction.place.file)
                                            .substr(instruction.place.offset, instruction.length);
        lines.push_back(fmt::format(
            "{:>5}  {:<24} {:<16} {}", instruction.address, code,
            fmt::format("{}:{}", leaf_of(game.sources.origin(instruction.place.file).name()),
                        game.sources.line(instruction.place)),
            spaced(split_words(source, " \t\r\n"))));
    }
    return lines;
}

// cDuke3D compiles its VOXEL.CON apart from the game's scripts.
void add_voxel_script(build::GameScript& game, Findings& findings) {
    const auto file = game.sources.search().find("VOXEL.CON");
    if (game.dialect->vocabulary != ConVocabulary::cduke || !file || !game.program.voxels.empty())
        return;
    build::GameScript list =
        build::compile_con(std::array{file->read()}, {}, game.sources.search(), *game.dialect);
    game.program.voxels = std::move(list.program.voxels);
    append(findings, list.sources.findings());
}

std::string loss_of_symbols(const Path& old) {
    const Blob file = read_file(old);
    const auto words = split_words(file.text().substr(0, 64), " \r\n");
    const bool is_symbols =
        words.size() > 3 && words[1] == R"("format":)" && words[3] == R"("dialect":)";
    return is_symbols ? "" : "it is not the output of `conc build`";
}

Report run_build(const cli::Arguments& arguments) {
    const Path output = arguments.path(json_output);
    build::GameScript game = open_con(arguments.path(game_argument), cli::mod_options(arguments),
                                      arguments.has(files_option));
    const ConDialect& dialect = *game.dialect;
    if (arguments.has(listing_option) && !dialect.is_classic())
        fail_usage(
            "--listing",
            "--listing needs the bytecode of a classic dialect; choose dos, jfduke or cduke");

    Report report{.findings = game.sources.findings(),
                  .target = std::string(target_of(dialect.port).name)};
    if (has_errors(report.findings)) {
        report.summary = fmt::format("{} was not written", output.string());
        return report;
    }
    add_voxel_script(game, report.findings);
    check_output(output, arguments.has(cli::force_option), loss_of_symbols);
    if (arguments.has(listing_option))
        report.lines = listing(game);
    Value::Object limits;
    for (const script::con::Usage& usage : game.program.usage) {
        limits.push_back({std::string(usage.table),
                          Value::Object{{"used", usage.used}, {"limit", usage.limit}}});
        report.lines.push_back(fmt::format("{:<10}{:>6} of {:>5}  {:>3}%", usage.table, usage.used,
                                           usage.limit, 100 * usage.used / usage.limit));
    }
    report.data = {{"limits", limits}};

    Value::Object members{
        {"format", symbols_format}, {"dialect", dialect.name}, {"limits", std::move(limits)}};
    for (Member& member : symbol_values(game.program))
        members.push_back(std::move(member));
    if (dialect.is_classic())
        members.push_back(
            {"words", Value::List(game.program.words.begin(), game.program.words.end())});
    write_file(output, to_json(std::move(members)));
    report.summary =
        fmt::format("compiled {} and {} into {}", counted(game.program.actors.size(), "actor"),
                    counted(game.program.levels.size(), "level"), output.string());
    return report;
}

} // namespace

cli::Command build_command() {
    return {"build",
            "Compile CON into its symbols and, for the classic dialects, the game's own bytecode",
            "conc build GAME.CON --target jfduke -o game.json",
            {game_argument, json_output, listing_option, cli::target_option, cli::base_option,
             cli::dialect_option, cli::module_option, files_option},
            run_build};
}

} // namespace mw::conc
