#include "lint/rules/build_add_on/checks.hpp"

#include "game/buildeng/manifests/grpinfo_file.hpp"
#include "target/buildeng/def_dialect.hpp"

namespace mw::lint {
namespace {

constexpr const Rule* rules_of_manifests[] = {&build::manifest_refused, &build::grpinfo_stale};

} // namespace

constinit const RuleGroup manifest_rules{"Build add-ons: manifests", rules_of_manifests};

void check_manifests(AddOnCheck& check) {
    const build::Mod& mod = check.mod;
    if (def_dialect(mod.target()).reads_grpinfo)
        append(check.findings, build::check_grpinfo(mod.own()));
    script::FileSearch search(mod.files());
    for (const build::AddonJson& manifest : mod.manifests()) {
        for (const auto& [key, name] : manifest.named_files()) {
            if (const auto file = search.find(name))
                check.used.emplace(file->name());
            else if (mod.may_be_in_game(name) &&
                     (key == "startmap" || !mod.absent_dependencies().empty()))
                check.unchecked.push_back(name);
            else
                check.findings.push_back({&script::missing_file,
                                          manifest.file.origin(),
                                          fmt::format("there is no file {}, which {} names{}", name,
                                                      key, search.hint(name)),
                                          {object("file", name)}});
        }
    }
}

} // namespace mw::lint
