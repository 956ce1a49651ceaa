#include "lint/build_add_on.hpp"

#include "lint/load_order.hpp"
#include "lint/rules/build_add_on/checks.hpp"

namespace mw::lint {

Findings check_build_add_on(const build::Mod& mod) {
    AddOnCheck check{mod, mod.file_findings()};
    append(check.findings, check_load_order(mod));
    for (const auto run : {check_scripts, check_manifests, check_contents, check_blood_resources,
                           check_art, check_actors, check_files, report_what_was_not_checked})
        run(check);
    return std::move(check.findings);
}

std::vector<RuleGroup> build_add_on_rules() {
    return {load_order_rules,    add_on_art_rules, actor_rules,   add_on_file_rules,
            add_on_script_rules, manifest_rules,   content_rules, blood_resource_rules};
}

} // namespace mw::lint
