#include "packs/merge/output.hpp"

#include "doom/scripts.hpp"
#include "packs/merge/patch_namer.hpp"

namespace mw::doom {
namespace {

// Strife's layout stays if the base has it, or every pack does.
ListLayout merged_layout(const Base& base, std::span<const Pack> packs) {
    const auto is_doom = [](const Pack& pack) {
        return pack.has_lists() && pack.set->layout() == ListLayout::doom;
    };
    return std::ranges::any_of(packs, is_doom) || std::ranges::none_of(packs, &Pack::has_lists)
               ? base.set.layout()
               : ListLayout::strife;
}

// In ZDoom's maps a wall's name may stand on a floor, and a flat's on a wall.
Renames renames_on_any_surface(const Pack& pack) {
    Renames renames = pack.renames;
    for (const Surface surface : both_surfaces) {
        const Surface other = other_than(surface);
        for (const auto& [from, to] : pack.renames[surface])
            if (pack.set->in_table(other, from) == nullptr ||
                pack.set->find(other, from) == pack.set->in_table(surface, from))
                renames[other].emplace(from, to);
    }
    return renames;
}

class MergeWriter {
public:
    MergeWriter(const MergePlan& plan, const PrivateCopies& copies, UniqueNames new_names)
        : plan_(plan), base_(plan.base), tables_(plan.merged.tables), copies_(copies),
          new_names_(std::move(new_names)), namer_(base_, new_names_, out_),
          is_for_zdoom_(base_.set.rules().loading.mixes_walls_and_flats) {}

    MergedFile write() && {
        for (std::size_t pack = 0; pack < plan_.packs.size(); ++pack)
            renames_.push_back(renames_on_any_surface(plan_.packs[plan_.namer_of(pack)]));
        // Map info follows a map whose name is too long for a WAD.
        for (const LumpGroup& group : plan_.groups)
            if (group.map && group.name.is_long() && group.new_name)
                renames_[group.pack].walls.emplace(group.name, *group.new_name);
        std::ranges::for_each(copies_.in_maps,
                              [&](const ShownName& shown) { add_copy_for_maps(shown); });
        std::ranges::for_each(plan_.groups, [&](const LumpGroup& group) { add_group(group); });
        for (const auto* table : {&tables_.flats, &tables_.zdoom_walls})
            std::ranges::for_each(*table, [&](const TableEntry& entry) { add_pictures(entry); });
        place_patches();
        Findings findings = add_scripts();
        add_tables();
        keep_frames_together();

        MergedFile merged{out_.finish(plan_.options.output, plan_.options.form, base_.set.iwad()),
                          out_.count(Section::patches),
                          {},
                          std::move(renames_),
                          std::move(findings)};
        for (const Pack& pack : plan_.packs)
            for (const Lump& lump : pack.wad.lumps())
                if (const auto name = namer_.name_of(&lump); name && name != lump.name)
                    merged.renamed_patches.push_back({"patch", file_of(pack.wad),
                                                      lump.section == Section::unnamed
                                                          ? LumpName::in_full(lump.path())
                                                          : lump.name,
                                                      *name});
        return merged;
    }

private:
    // Vanilla tells no sections apart. ZDoom does, but for a WAD's patches and global lumps.
    void reserve(LumpName name, const Lump& lump, Section section) {
        if (!is_for_zdoom_ || (plan_.options.form == PackForm::wad && section == Section::global))
            namer_.reserve(name, &lump);
    }

    void add_copy_for_maps(const ShownName& shown) {
        const auto [copy, is_new] = copies_for_maps_.try_emplace(shown.texture->source);
        if (is_new) {
            copy->second = new_names_.like(shown.name);
            const Lump& picture = *shown.texture->source;
            const bool is_flat = shown.texture->use == TextureUse::flat ||
                                 picture_header(picture).format == PictureFormat::flat;
            out_.add(picture, is_flat ? Section::flats : Section::textures, copy->second);
        }
        renames_[shown.pack][shown.surface][shown.name] = copy->second;
    }

    void add_group(const LumpGroup& group) {
        const Renames& renames = renames_[group.pack];
        if (group.map) {
            out_.add_map(*group.map, group.new_name.value_or(group.name), renames);
            return;
        }
        const Pack& pack = plan_.packs[group.pack];
        const ScriptPlan& scripts = plan_.scripts[group.pack];
        for (const Lump* lump : group.lumps) {
            Lump placed = *lump;
            if (group.new_name ||
                (group.section == Section::unnamed && plan_.options.form == PackForm::wad)) {
                placed.section = group.section;
                placed.name = group.new_name.value_or(LumpName());
            } else if (lump->section == Section::hires) {
                placed.name = renamed(renames.walls, lump->name);
            }
            reserve(placed.name, *lump, group.section);
            std::optional<std::string> text;
            if (scripts.scripts.contains(lump))
                text = updated_script(*lump, pack, scripts, renames);
            else if (is_map_info(*lump))
                text = script_with_new_names(lump->text(), renames);
            if (!text || text == lump->text())
                out_.add(*lump, placed.section, placed.name);
            else if (group.new_name)
                out_.add_text(placed.name, *text);
            else
                out_.add_edited(*lump, bytes_of(*text));
        }
    }

    // The picture that it is, or the one of its own name that a definition hides and uses.
    void add_pictures(const TableEntry& entry) {
        for (const Lump* lump : entry.texture.pictures) {
            const bool is_own =
                entry.texture.kind == TextureKind::picture ||
                (lump != nullptr && !base_.holds(lump) && lump->name == entry.name() &&
                 (lump->section == Section::flats || lump->section == Section::textures));
            if (!is_own || !written_.insert(lump).second)
                continue;
            out_.add(*lump, lump->section, entry.name());
            reserve(entry.name(), *lump, lump->section);
        }
    }

    // ZDoom also takes a flat, a TX_ picture or any file as a patch. Those stay where they are.
    bool is_patch(const Lump* picture) const {
        if (picture == nullptr)
            return false;
        if (picture->file != nullptr)
            return picture->section == Section::patches && !is_shadowed(*picture, plan_.packs);
        return picture->section == Section::patches || picture->section == Section::global ||
               (!is_for_zdoom_ && picture->section == Section::sprites);
    }

    void place_patches() {
        std::vector<const Lump*> needed;
        for (const auto* table :
             {&tables_.walls, &tables_.zdoom_walls, &tables_.flats, &base_.tables.zdoom_walls})
            for (const TableEntry& entry : *table)
                std::ranges::copy_if(entry.texture.pictures, back_inserter(needed),
                                     [&](const Lump* lump) { return is_patch(lump); });
        std::stable_partition(needed.begin(), needed.end(),
                              [&](const Lump* lump) { return base_.holds(lump); });
        for (const Lump* patch : needed)
            namer_.place(*patch);

        for (const Pack& pack : plan_.packs) {
            const std::unordered_set<const Lump*> patches = patches_of(*pack.set, pack.wad);
            for (const Lump& lump : pack.wad.lumps())
                if (patches.contains(&lump) &&
                    (pack.wad.is_pk3()
                         ? is_patch(&lump)
                         : pack.wad.find(lump.name, {Section::global, Section::patches}) == &lump))
                    namer_.place(lump);
        }
        for (const Lump* picture : copies_.patches)
            namer_.place_apart(*picture);
        for (const Texture* texture : copies_.textures)
            namer_.place_apart(*texture, base_.set.painter());
    }

    // What a texture must call one of its patches, if not what it did.
    std::optional<LumpName> new_patch_name(const Texture& texture, std::size_t patch,
                                           const Renames& renames) const {
        const Lump* lump = texture.pictures[patch];
        const Texture* nested = texture.nested_at(patch);
        if (const auto name =
                namer_.name_of(lump != nullptr ? static_cast<const void*>(lump) : nested))
            return lump != nullptr && name == lump->name ? std::nullopt : name;
        const bool is_flat = nested != nullptr ? nested->use == TextureUse::flat
                                               : lump != nullptr && lump->section == Section::flats;
        if (nested == nullptr && !is_flat &&
            (lump == nullptr || lump->section != Section::textures))
            return std::nullopt;
        const NameMap<LumpName>& names = renames[is_flat ? Surface::flat : Surface::wall];
        const auto found = names.find(*texture.def.patches[patch].patch);
        return found != names.end() ? std::optional(found->second) : std::nullopt;
    }

    // A pack's TEXTURES with its includes in their places, without the definitions that lost or
    // folded, and with the new names. Each file is spelled out once.
    std::string merged_definitions(const Lump& script, const Pack& pack) {
        const auto file =
            std::ranges::find(pack.set->textures_files(), &script, &TexturesFile::lump);
        if (file == pack.set->textures_files().end() || !written_.insert(&script).second)
            return {};
        std::vector<TextEdit> edits;
        for (const TexturesStatement& statement : file->contents->statements) {
            if (statement.kind == TexturesStatement::Kind::include) {
                if (const Lump* included = find_included({&pack.wad, 1}, script, statement.name))
                    edits.push_back({statement.whole, merged_definitions(*included, pack) + '\n'});
            } else if (const auto kept = definitions_.find(&statement);
                       kept != definitions_.end()) {
                if (statement.kind == TexturesStatement::Kind::definition)
                    edit_definition(*kept->second, pack.renames, edits);
            } else if (statement.kind != TexturesStatement::Kind::remap) {
                edits.push_back({statement.whole});
            }
        }
        return edited(script.text(), std::move(edits));
    }

    void edit_definition(const Texture& texture, const Renames& renames,
                         std::vector<TextEdit>& edits) const {
        const TexturesStatement& statement = *texture.script;
        if (texture.name() != statement.def.name)
            edits.push_back({statement.name, std::string(texture.name().text())});
        for (std::size_t patch = 0; patch < statement.patches.size(); ++patch)
            if (const auto name = new_patch_name(texture, patch, renames))
                edits.push_back({statement.patches[patch].name, std::string(name->text())});
    }

    // Less the animations that lost to another pack's.
    std::string merged_animdefs(const Lump& script, const Pack& pack,
                                const Renames& renames) const {
        std::vector<TextEdit> cuts;
        for (const AnimdefsFile& file : pack.set->animdefs_files())
            for (const AnimdefsEntry& entry : file.entries)
                if (file.lump == &script && plan_.merged.lost_entries.contains(&entry))
                    cuts.push_back({entry.whole});
        return script_with_new_names(edited(script.text(), std::move(cuts)), renames);
    }

    Findings add_scripts() {
        for (const auto* table :
             {&tables_.zdoom_walls, &tables_.flats, &plan_.merged.other_definitions})
            for (const TableEntry& entry : *table)
                definitions_[entry.texture.script.get()] = &entry.texture;
        std::vector<RootScript> scripts;
        for (std::size_t place = 0; place < plan_.packs.size(); ++place) {
            const Pack& pack = plan_.packs[place];
            for (const Lump* root : plan_.scripts[place].roots) {
                std::string text;
                if (root->name == "TEXTURES" || root->name == "HIRESTEX")
                    text = merged_definitions(*root, pack);
                else if (root->name == "ANIMDEFS")
                    text = merged_animdefs(*root, pack, renames_[place]);
                else
                    text = updated_script(*root, pack, plan_.scripts[place], renames_[place]);
                scripts.push_back({root, place, std::move(text)});
            }
        }
        return add_root_scripts(std::move(scripts), plan_.packs, plan_.options.form, plan_.target,
                                out_);
    }

    bool any_pack_has(LumpName name) const {
        return std::ranges::any_of(plan_.packs, [&](const Pack& pack) {
            return pack.wad.find(name, {Section::global}) != nullptr;
        });
    }

    void add_tables() {
        std::vector<TableEntry> walls = tables_.walls;
        for (TableEntry& wall : walls)
            for (std::size_t i = 0; i < wall.texture.pictures.size(); ++i)
                if (const auto name = new_patch_name(wall.texture, i, {}))
                    wall.texture.def.patches[i].patch = name;
        const bool has_texture2 = find_lump(base_.set.wads(), "TEXTURE2") != nullptr;
        const ListLayout layout = merged_layout(base_, plan_.packs);
        TextureLists lists = lists_of(walls, layout, has_texture2);
        const TextureLists stock = lists_of(base_.tables.walls, layout, has_texture2);
        if (lists != stock || any_pack_has("PNAMES") ||
            std::ranges::any_of(plan_.packs, &Pack::has_lists)) {
            // A free IWAD's own list would tie the result to it.
            for (std::size_t list = 0; list < lists.size(); ++list)
                if (base_.set.iwad().stands_in_for && lists[list] == stock[list] &&
                    !any_pack_has(texture_list_names[list]))
                    lists[list].reset();
            out_.add_lists(lists, base_.set.pnames());
        }

        const auto records = [](const TextureTables& tables) {
            std::vector<Animation> animations;
            for (const AnimationFrames& spelled : tables.animations)
                if (spelled.entry == nullptr)
                    animations.push_back(spelled.animation);
            return animations;
        };
        if (any_pack_has("ANIMATED") || records(tables_) != records(base_.tables))
            out_.add(Section::global, "ANIMATED", write_animated(records(tables_)));
        if (any_pack_has("SWITCHES") || tables_.switches != base_.tables.switches)
            out_.add(Section::global, "SWITCHES", write_switches(tables_.switches));
    }

    void keep_frames_together() {
        for (const AnimationFrames& spelled : tables_.animations) {
            if (!spelled.is_ordered || spelled.frames.empty())
                continue;
            if (spelled.animation.surface == Surface::flat)
                out_.keep_together(Section::flats, spelled.frames);
            else if (spelled.entry != nullptr || is_for_zdoom_)
                out_.keep_together(spelled.section, spelled.frames);
        }
    }

    const MergePlan& plan_;
    const Base& base_;
    const TextureTables& tables_;
    const PrivateCopies& copies_;
    UniqueNames new_names_;
    PackWriter out_;
    PatchNamer namer_;
    bool is_for_zdoom_;
    std::vector<Renames> renames_; // For each pack's maps and scripts.
    std::unordered_set<const Lump*> written_;
    std::unordered_map<const Lump*, LumpName> copies_for_maps_;
    std::unordered_map<const TexturesStatement*, const Texture*> definitions_; // That stay.
};

} // namespace

MergedFile write_merged(const MergePlan& plan, const PrivateCopies& copies, UniqueNames new_names) {
    return MergeWriter(plan, copies, std::move(new_names)).write();
}

} // namespace mw::doom
