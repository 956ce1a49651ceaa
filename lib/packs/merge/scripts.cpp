#include "packs/merge/scripts.hpp"

#include "doom/scripts.hpp"
#include "doom/tokens.hpp"

#include <algorithm>
#include <set>

namespace mw::doom {
namespace {

// A PK3's README and CREDITS are joined too, so that no pack's authors go unnamed.
bool is_root(const Lump& lump) {
    return stacking_of(lump) != Stacking::last_wins || (lump.file != nullptr && is_prose(lump));
}

bool defines_textures(const Lump& root) {
    return root.name == "TEXTURES" || root.name == "HIRESTEX";
}

// Each word that leads to one of the pack's files, with that file.
std::vector<std::pair<std::string_view, const Lump*>> files_named(const Lump& script,
                                                                  const Pack& pack) {
    std::vector<std::pair<std::string_view, const Lump*>> named;
    std::unordered_set<const char*> seen;
    for (const std::string_view name : included_names(script.text()))
        if (const Lump* file = find_included({&pack.wad, 1}, script, name);
            file != nullptr && seen.insert(name.data()).second)
            named.emplace_back(name, file);
    if (!pack.wad.is_pk3() || is_prose(script))
        return named;
    for (Tokens tokens(script.text()); tokens.peek();) {
        const std::string_view word = tokens.next().text;
        if (word.find('/') == word.npos && word.find('.') == word.npos)
            continue;
        if (const Lump* file = pack.wad.find_path(word);
            file != nullptr && seen.insert(word.data()).second)
            named.emplace_back(word, file);
    }
    return named;
}

ScriptPlan find_scripts(const Pack& pack) {
    ScriptPlan plan;
    for (const Lump& lump : pack.wad.lumps())
        if (is_root(lump))
            plan.roots.push_back(&lump);
    for (const Lump* root : plan.roots)
        plan.scripts[root] = root;
    for (const Lump* root : plan.roots)
        if (!is_prose(*root))
            for (const Lump* script : with_includes({&pack.wad, 1}, *root))
                plan.scripts.emplace(script, root);
    return plan;
}

// An include needs a global lump, whereas anything else is found in its own section.
LumpName name_in_wad(const Lump& file, bool is_included, const Pack& pack, UniqueNames& new_names) {
    const bool keeps_name = file.section != Section::unnamed && !is_root(file) &&
                            (!is_included || file.section == Section::global) &&
                            pack.wad.find(file.name) == &file;
    return keeps_name ? file.name : new_names.like(LumpName::in_full(file.path()));
}

void rename_for(std::vector<RootScript>& scripts, LumpName from, LumpName to,
                std::deque<Lump>& renamed) {
    for (RootScript& script : scripts)
        if (script.lump->name == from)
            script.lump = &renamed.emplace_back(Lump{.name = to, .holder = script.lump->holder});
}

// Within one file, ZMAPINFO silences MAPINFO, and either of them silences UMAPINFO. Returns the
// scripts that the merge would silence.
std::vector<RootScript> keep_map_info_in_force(std::vector<RootScript>& scripts,
                                               std::deque<Lump>& renamed) {
    const auto has = [&](LumpName name, std::optional<std::size_t> pack = {}) {
        return std::ranges::any_of(scripts, [&](const RootScript& script) {
            return script.lump->name == name && script.pack == pack.value_or(script.pack);
        });
    };
    std::vector<RootScript> silenced;
    std::ranges::copy_if(scripts, back_inserter(silenced), [&](const RootScript& script) {
        return script.lump->name == "MAPINFO" && has("ZMAPINFO") && !has("ZMAPINFO", script.pack);
    });
    // ZMAPINFO takes only the syntax with braces. MAPINFO takes both.
    if (std::ranges::all_of(silenced, [](const RootScript& one) {
            return one.text.find('{') != std::string::npos;
        })) {
        for (RootScript& script : silenced)
            scripts.push_back(
                {&renamed.emplace_back(Lump{.name = "ZMAPINFO", .holder = script.lump->holder}),
                 script.pack, std::move(script.text)});
        silenced.clear();
    } else if (std::ranges::none_of(scripts, [&](const RootScript& script) {
                   return script.lump->name == "MAPINFO" && has("ZMAPINFO", script.pack);
               })) {
        rename_for(scripts, "ZMAPINFO", "MAPINFO", renamed);
        silenced.clear();
    }
    std::ranges::copy_if(scripts, back_inserter(silenced), [&](const RootScript& script) {
        return script.lump->name == "UMAPINFO" && (has("MAPINFO") || has("ZMAPINFO")) &&
               !has("MAPINFO", script.pack) && !has("ZMAPINFO", script.pack);
    });
    return silenced;
}

} // namespace

const Rule map_info_silenced{
    "map-info-silenced", Severity::error, "One pack's map info would switch another's off.",
    "In one file, ZDoom reads no MAPINFO beside a ZMAPINFO, and no UMAPINFO beside either. Give "
    "both "
    "packs the same kind, or accept it with --on-clash. It is a warning for the other targets."};

std::vector<ScriptPlan> plan_scripts(std::span<const Pack> packs, PackForm form,
                                     UniqueNames& new_names) {
    std::vector<ScriptPlan> plans;
    NameMap<const Lump*> included; // By path, or else by name.
    for (const Pack& pack : packs) {
        ScriptPlan& plan = plans.emplace_back(find_scripts(pack));
        for (const Lump& script : pack.wad.lumps()) {
            const auto found = plan.scripts.find(&script);
            if (found == plan.scripts.end() || defines_textures(*found->second))
                continue;
            for (const auto& [word, file] : files_named(script, pack)) {
                if (plan.short_names.contains(file))
                    continue;
                const bool is_included = plan.scripts.contains(file);
                const bool loses_path = file->file != nullptr && form == PackForm::wad;
                const LumpName short_name =
                    loses_path ? name_in_wad(*file, is_included, pack, new_names) : file->name;
                const LumpName key = file->file != nullptr && !loses_path
                                         ? LumpName::in_full(file->path())
                                         : short_name;
                if (is_included && !is_root(*file) &&
                    !same_bytes(*included.try_emplace(key, file).first->second, *file))
                    plan.short_names[file] = new_names.like(key);
                else if (loses_path)
                    plan.short_names[file] = short_name;
            }
        }
    }
    return plans;
}

std::string updated_script(const Lump& script, const Pack& pack, const ScriptPlan& plan,
                           const Renames& renames) {
    std::vector<TextEdit> edits;
    if (!plan.short_names.empty())
        for (const auto& [word, file] : files_named(script, pack))
            if (const auto name = plan.short_names.find(file); name != plan.short_names.end())
                edits.push_back({word, std::string(name->second.text())});
    std::string text = edited(script.text(), std::move(edits));

    static const NameSet naming_textures{"ANIMDEFS", "GLDEFS", "TERRAIN", "DECALDEF"};
    const Lump& root = *plan.scripts.at(&script);
    if ((renames.walls.empty() && renames.flats.empty()) ||
        (!is_map_info(root) && !naming_textures.contains(root.name)))
        return text;
    return script_with_new_names(text, renames, root.name == "GLDEFS");
}

Findings add_root_scripts(std::vector<RootScript> scripts, std::span<const Pack> packs,
                          PackForm form, const Target& target, PackWriter& out) {
    Findings findings;
    std::deque<Lump> renamed;
    for (const RootScript& script : keep_map_info_in_force(scripts, renamed))
        findings.push_back({&map_info_silenced,
                            packs[script.pack].wad.origin(),
                            fmt::format("ZDoom would not read this pack's {} beside another pack's "
                                        "map info; give both the same kind",
                                        script.lump->name),
                            {object("lump", script.lump->name)},
                            doom_rules(target).loading.reads_zdoom_textures ? Severity::error
                                                                            : Severity::warning});

    std::set<std::pair<LumpName, std::string_view>> seen;
    std::map<LumpName, std::string> joined;
    for (const RootScript& script : scripts) {
        const Lump& lump = *script.lump;
        if (!seen.emplace(lump.name, script.text).second)
            continue;
        const bool is_alone = std::ranges::count(scripts, lump.name, [](const RootScript& one) {
                                  return one.lump->name;
                              }) == 1;
        if (is_alone || stacking_of(lump) == Stacking::side_by_side ||
            (form == PackForm::pk3 && !is_prose(lump))) {
            out.add_edited(lump, bytes_of(script.text));
            continue;
        }
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        std::string& text = joined[lump.name];
        text += text.empty() ? "" : "\n";
        text += std::string_view(script.text)
                    .substr(script.text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    }
    for (const auto& [name, text] : joined)
        out.add_text(name, text);
    return findings;
}

} // namespace mw::doom
