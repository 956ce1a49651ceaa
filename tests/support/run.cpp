#include "support/run.hpp"

#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include <cstdlib>

namespace mw::test {
namespace {

std::string shell_word(const std::string& text) {
    std::string word = "'";
    for (const char c : text)
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return word + "'";
}

} // namespace

nlohmann::json Outcome::json() const {
    return nlohmann::json::parse(out);
}

std::vector<std::string> Outcome::rules() const {
    std::vector<std::string> names;
    const nlohmann::json report = json();
    for (const auto& finding : report.at("findings"))
        names.push_back(finding.at("rule"));
    return names;
}

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "exit " << outcome.status << '\n' << outcome.out << outcome.err;
}

Outcome run_program(const Scratch& folder, const Path& program,
                    const std::vector<std::string>& arguments) {
    const Scratch streams;
    std::string line = fmt::format("cd {} && {}", shell_word(folder.path()), shell_word(program));
    for (const std::string& argument : arguments)
        line += ' ' + shell_word(argument);
    line += fmt::format(" </dev/null >{} 2>{}", shell_word(streams / "out"),
                        shell_word(streams / "err"));
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), streams.read("out"),
            streams.read("err")};
}

Outcome run(const Scratch& folder, std::string_view tool,
            const std::vector<std::string>& arguments) {
    return run_program(folder, program_path(tool), arguments);
}

} // namespace mw::test
