#include "snapshot.hpp"

namespace mw::test {
namespace {

TEST_F(Rules, inputs) {
    fires("unreadable-file",
          {"mapcheck truncated-file.map", {data_file("maps/truncated-file.map")}});
    const InputFile stale{"mod/A.MAP", data_file("maps/start-sector-stale.map").bytes};
    fires("no-maps", {"mapcheck mod docs", {stale, {"docs/README.TXT", ""}}});
    fires("not-fixed", {"grptool pack mod -o mod.grp && mapcheck mod.grp --fix", {stale}});
}

TEST_F(Rules, project_file) {
    const auto with_project = [](const std::string& text) {
        return RuleCase{"mapcheck healthy-two-rooms.map",
                        {data_file("maps/healthy-two-rooms.map"), {"modwright.toml", text}}};
    };
    fires("stale-waiver", with_project("waive = [{rule = 'walls-cross'}]"));
    fires("unknown-rule", with_project("[mapcheck.rules]\nwalls-crossed = 'off'"));
}

} // namespace
} // namespace mw::test
