#include "cli/explain.hpp"
#include "commands.hpp"

namespace mw::modwright {
namespace {

constexpr cli::Option rule_argument{"RULE", "", "A rule's name, or `all`", cli::Role::setting,
                                    cli::Count::one};

} // namespace

cli::Command explain_command() {
    return {"explain",
            "Say what a rule means, and how to fix what it finds",
            "modwright explain missing-texture",
            {rule_argument},
            [](const cli::Arguments& arguments) {
                return cli::explain(arguments.text(rule_argument));
            }};
}

} // namespace mw::modwright
