#include "packs/prune/prune.hpp"

#include "packs/merge/merge.hpp"
#include "packs/output.hpp"
#include "packs/prune/usage.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// Takes out of one file what is not needed, and leaves the rest as it stands.
class FilePruner {
public:
    FilePruner(const Wad& wad, const Base& base, const TextureUsage& usage,
               const PruneOptions& options, Prune& result)
        : wad_(wad), base_(base), usage_(usage), set_(usage.in_zdoom()), options_(options),
          result_(result), has_base_(!base.tables.walls.empty()) {}

    PackWriter prune() && {
        require_patch_names(set_, wad_);
        prune_lists();
        prune_definitions();
        prune_pictures();
        prune_animdefs();
        prune_tables();
        for (const Lump& lump : wad_.lumps()) {
            if (const auto edit = edited_.find(&lump); edit != edited_.end())
                out_.add_edited(lump, edit->second);
            else if (lump.section != Section::marker && !removed_.contains(&lump))
                out_.add(lump);
        }
        return std::move(out_);
    }

private:
    const Lump* own_lump(LumpName name) const { return wad_.find(name, {Section::global}); }

    void note(const Texture& texture, bool stays) {
        const Surface surface = texture.use == TextureUse::flat ? Surface::flat : Surface::wall;
        Removals& removals = surface == Surface::flat ? result_.flats : result_.textures;
        ++removals.before;
        if (!stays) {
            removals.names.emplace_back(texture.def.name.text());
            gone_.insert(texture.name());
        } else if (usage_.needs(texture) && !usage_.doubt_about(texture).empty() &&
                   is_own(texture)) {
            result_.doubts.push_back(
                {surface, texture.name(), std::string(usage_.doubt_about(texture))});
        }
    }

    // Not just a stock record that its list repeats.
    bool is_own(const Texture& texture) const {
        return !texture.is_listed() || (has_base_ && base_.wall(texture.name()) == nullptr) ||
               std::ranges::any_of(texture.pictures,
                                   [&](const Lump* lump) { return wad_.holds(lump); });
    }

    // The game's own maps and switches need its textures, so one that these maps do not use stays,
    // without the pack's pictures. With no base, that is any which has none of those.
    std::optional<TextureDef> kept_record(const Texture& texture, bool is_for_original) {
        if (texture.is_dummy || usage_.needs(texture) || !is_own(texture))
            return texture.def;
        const Texture* stock = base_.wall(texture.name());
        if (stock == nullptr || (is_for_original && base_.is_extra_wall(texture.name())))
            return std::nullopt;
        if (stock->def != texture.def)
            result_.restored.push_back(texture.name());
        return stock->def;
    }

    // ZDoom's reading has every file's lists, each through its own PNAMES.
    void prune_lists() {
        Names listed;
        std::vector<const Texture*> records;
        for (const Texture& texture : set_.textures())
            if (texture.is_listed() && wad_.holds(texture.source))
                listed.push_back(records.emplace_back(&texture)->name());
        const bool is_for_original = base_.is_originals_list(listed);
        TextureLists lists;
        for (std::size_t list = 0; list < lists.size(); ++list)
            if (own_lump(texture_list_names[list]) != nullptr)
                lists[list] = {.layout = set_.layout()};
        for (const Texture* texture : records) {
            const std::optional<TextureDef> def = kept_record(*texture, is_for_original);
            note(*texture, def.has_value());
            if (def)
                lists[static_cast<int>(texture->kind)]->textures.push_back(*def);
        }

        // A missing patch is fatal even in a texture that no map uses.
        for (const auto& list : lists)
            for (const TextureDef& def :
                 list ? std::span(list->textures) : std::span<const TextureDef>())
                spare_patches_of(def);
        for (const TableEntry& wall : base_.tables.walls)
            if (wall.texture.lacks_patches())
                spare_patches_of(wall.texture.def);
        if (lists[0] || lists[1] || own_lump("PNAMES") != nullptr)
            write_lists(lists);
    }

    void spare_patches_of(const TextureDef& def) {
        for (const Placement& at : def.patches)
            if (at.patch &&
                (base_.set.patch(*at.patch) == nullptr || base_.is_extra_patch(*at.patch)))
                spared_.insert(usage_.as_meant().patch(*at.patch));
    }

    // Any list that is read through this PNAMES, and is not rewritten here, needs its indexes.
    Names start_of_pnames(const TextureLists& lists) const {
        const Lump* own = own_lump("PNAMES");
        if (own == nullptr)
            return base_.set.pnames();
        Names names = read_pnames(own->blob());
        const auto leans_on_it = [](const Wad& maps) {
            return maps.find("PNAMES") == nullptr &&
                   (maps.find("TEXTURE1") != nullptr || maps.find("TEXTURE2") != nullptr);
        };
        if (!has_base_ || std::ranges::any_of(options_.map_files, leans_on_it) ||
            std::ranges::any_of(set_.wads(), leans_on_it))
            return names;
        const auto common = std::ranges::mismatch(names, base_.set.pnames()).in1;
        const bool replaces_all =
            lists[0] && (lists[1] || find_lump(base_.set.wads(), "TEXTURE2") == nullptr);
        const auto end = replaces_all
                             ? common
                             : names.begin() + std::min(names.size(), base_.set.pnames().size());
        // To ZDoom, a WAD's lump is a patch by being named here.
        names.erase(
            std::remove_if(
                end, names.end(),
                [&](LumpName name) {
                    const Lump* patch = wad_.find(name, {Section::global, Section::patches});
                    return patch == nullptr || !usage_.needs(*patch);
                }),
            names.end());
        return names;
    }

    void write_lists(const TextureLists& lists) {
        PatchNames pnames(start_of_pnames(lists));
        for (const Lump& lump : wad_.lumps())
            if (is_table_lump(lump) && own_lump(lump.name) != &lump)
                removed_.insert(&lump);
        for (std::size_t list = 0; list < lists.size(); ++list)
            if (lists[list])
                edited_[own_lump(texture_list_names[list])] =
                    write_texture_list(*lists[list], pnames);
        if (const Lump* own = own_lump("PNAMES"))
            edited_[own] = pnames.write();
        else
            out_.add(Section::global, "PNAMES", pnames.write());
    }

    // With the rest of its last line, if that is blank.
    static TextEdit cut(std::string_view whole, std::string_view text) {
        const std::string_view after = text.substr(whole.data() + whole.size() - text.data());
        return {{whole.data(),
                 whole.size() + std::min(after.find_first_not_of(" \t\r\n"), after.size())}};
    }

    void apply_cuts(const Lump& script, std::vector<TextEdit> cuts) {
        if (cuts.empty())
            return;
        const std::string text = edited(script.text(), std::move(cuts));
        edited_[&script] = Bytes(text.begin(), text.end());
    }

    void prune_definitions() {
        std::map<const Lump*, std::vector<TextEdit>> cuts;
        std::unordered_set<const TexturesStatement*> seen; // A file may be included twice.
        for (const Surface surface : both_surfaces)
            for (const Texture& texture : set_.table(surface)) {
                if (!texture.script || !wad_.holds(texture.source) ||
                    !seen.insert(texture.script.get()).second)
                    continue;
                const bool stays = usage_.needs(texture) || replaces_graphic(texture.name());
                note(texture, stays);
                if (stays)
                    for_each_picture(texture,
                                     [&](const Lump& picture) { spared_.insert(&picture); });
                else
                    cuts[texture.source].push_back(
                        cut(texture.script->whole, texture.source->text()));
            }
        for (auto& [script, edits] : cuts)
            apply_cuts(*script, std::move(edits));
    }

    // The game draws its title, its status bar and the like by name, wherever they come from.
    bool replaces_graphic(LumpName name) const {
        return !name.is_long() && base_.set.patch(name) != nullptr &&
               std::ranges::count(base_.set.pnames(), name) == 0;
    }

    bool stays(const Lump& picture) const {
        return usage_.needs(picture) || spared_.contains(&picture) ||
               (picture.section != Section::flats && replaces_graphic(picture.name));
    }

    // Those that are there only to make textures of. With no base, a patch that none of the pack's
    // textures places may be for one of the game's.
    std::unordered_set<const Lump*> removable_patches() const {
        std::unordered_set<const Lump*> patches;
        if (has_base_)
            patches = patches_of(set_, wad_);
        for (const Surface surface : both_surfaces)
            for (const Texture& texture : set_.table(surface))
                for (const Lump* lump : texture.pictures)
                    if (wad_.holds(lump) && wad_.holds(texture.source) &&
                        (lump->section == Section::patches || lump->section == Section::unnamed))
                        patches.insert(lump);
        return patches;
    }

    void prune_pictures() {
        for (const Surface surface : both_surfaces)
            for (const Texture& texture : set_.table(surface))
                if (texture.kind == TextureKind::picture && wad_.holds(texture.source) &&
                    texture.source->section != Section::hires) {
                    note(texture, stays(*texture.source));
                    if (!stays(*texture.source))
                        removed_.insert(texture.source);
                }
        const std::unordered_set<const Lump*> patches = removable_patches();
        for (const Lump& lump : wad_.lumps()) {
            if (patches.contains(&lump)) {
                ++result_.patches.before;
                if (!stays(lump) && (lump.size() == 0 || picture_header(lump)) &&
                    removed_.insert(&lump).second)
                    result_.patches.names.emplace_back(
                        lump.section == Section::unnamed ? lump.path() : lump.name.text());
            } else if (lump.section == Section::hires && gone_.contains(lump.name) &&
                       !stays(lump) &&
                       wad_.find(lump.name, {Section::sprites, Section::graphics,
                                             Section::global}) == nullptr) {
                removed_.insert(&lump);
            }
        }
    }

    bool has_gone(const Texture* texture) const {
        return texture != nullptr && wad_.holds(texture->source) && !usage_.needs(*texture) &&
               (removed_.contains(texture->source) || gone_.contains(texture->name()));
    }

    // ZDoom quits on an animation with a frame that is unknown.
    void prune_animdefs() {
        for (const AnimdefsFile& file : set_.animdefs_files()) {
            if (!wad_.holds(file.lump))
                continue;
            std::vector<TextEdit> cuts;
            for (const AnimdefsEntry& entry : file.entries) {
                std::vector<const Texture*> frames = frames_in(set_, entry);
                for (const std::string_view frame : entry.frames)
                    frames.push_back(set_.find(entry.surface, LumpName::in_full(frame)));
                if (!usage_.needs(entry) && std::ranges::any_of(frames, [&](const Texture* frame) {
                        return has_gone(frame);
                    }))
                    cuts.push_back(cut(entry.whole, file.lump->text()));
            }
            apply_cuts(*file.lump, std::move(cuts));
        }
    }

    void prune_tables() {
        const StockNames& stock = set_.iwad().stock;
        const auto is_lost = [&](Surface surface, LumpName name) {
            return has_gone(set_.find(surface, name)) &&
                   (base_.set.in_table(surface, name) == nullptr ||
                    (surface == Surface::wall && gone_.contains(name)));
        };
        if (const Lump* lump = own_lump("ANIMATED")) {
            std::vector<Animation> animations = read_animated(lump->blob());
            std::erase_if(animations, [&](const Animation& one) {
                return !usage_.needs(one) &&
                       (is_lost(one.surface, one.first) || is_lost(one.surface, one.last)) &&
                       std::ranges::count(stock.animations, one) == 0;
            });
            edited_[lump] = write_animated(animations);
        }
        if (const Lump* lump = own_lump("SWITCHES")) {
            std::vector<Switch> switches = read_switches(lump->blob());
            std::erase_if(switches, [&](const Switch& pair) {
                return !usage_.needs(pair) &&
                       (is_lost(Surface::wall, pair.off) || is_lost(Surface::wall, pair.on));
            });
            edited_[lump] = write_switches(switches);
        }
    }

    const Wad& wad_;
    const Base& base_;
    const TextureUsage& usage_;
    const TextureSet& set_;
    const PruneOptions& options_;
    Prune& result_;
    bool has_base_;
    std::unordered_set<const Lump*> removed_;
    std::unordered_set<const Lump*> spared_; // Though nothing that is needed shows them.
    NameSet gone_;
    std::unordered_map<const Lump*, Bytes> edited_;
    PackWriter out_;
};

PackForm form_of(const Wad& wad) {
    return wad.is_pk3() ? PackForm::pk3 : PackForm::wad;
}

} // namespace

Prune prune_pack(const Mod& mod, const PruneOptions& options) {
    const TextureUsage usage(mod, options.map_files, options.kept);
    Prune result{.maps = usage.maps()};
    if (result.maps == 0)
        fail_usage("--maps",
                   "no map was found, so nothing would be left; name the maps with --maps");
    const Packs below(mod.base(), {}, mod.target());
    const Iwad& iwad = iwad_of(mod.wads());
    const std::span<const Wad> own = mod.own();
    std::vector<PackWriter> pruned;
    pruned.reserve(own.size());
    for (const Wad& wad : own)
        pruned.push_back(FilePruner(wad, below.base, usage, options, result).prune());

    const PackForm form = form_named_by(options.output);
    if (form == form_of(own[0]) && (own.size() == 1 || form == PackForm::pk3)) {
        // A PK3's WADs go back into it.
        for (std::size_t inner = 1; inner < own.size(); ++inner)
            pruned[0].add_file(file_of(own[inner]), pruned[inner].write_wad());
        result.file = pruned[0].finish(options.output, form, iwad, is_whole_game(own[0]));
        result.findings = check_written(*result.file, below.base);
        return result;
    }
    std::vector<Wad> files;
    files.reserve(own.size());
    for (std::size_t i = 0; i < own.size(); ++i)
        files.push_back(pruned[i].finish(own[i].origin().describe(), form_of(own[i]), iwad).wad);
    Merge merge = as_one_file(files, mod, options.output, form);
    result.findings = std::move(merge.findings);
    result.file = std::move(merge.file);
    return result;
}

} // namespace mw::doom
