#include "game/doom/zdoom_loader.hpp"

#include "base/limits.hpp"
#include "doom/scripts.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

using StatementKind = TexturesStatement::Kind;

constexpr int deepest_include = 64;
// A texture may be a patch of several others, so a short script could otherwise take for ever.
constexpr int deepest_texture = 64;
constexpr std::size_t most_nested_patches = 4096;

} // namespace

void TextureSet::ZdoomLoader::add_file(int file) {
    const Wad& wad = set_.wads_[file];
    std::vector<Texture> found;
    for (const LumpName name : {"TEXTURES", "HIRESTEX"})
        if (wad.find(name, {Section::global}) != nullptr)
            for (const Lump& lump : wad.lumps())
                if (lump.section == Section::global && lump.name == name)
                    gather_statements(lump, file, 0, found);

    for (const TextureUse use : {TextureUse::sprite, TextureUse::wall, TextureUse::flat})
        add_definitions(found, use);
    for (const Lump& lump : wad.lumps()) {
        if (lump.section != Section::textures || !picture_header(lump))
            continue;
        Texture texture = texture_of(lump, TextureUse::any);
        texture.file = file;
        set_.add(Surface::wall, std::move(texture));
    }
    for (const TextureUse use : {TextureUse::any, TextureUse::graphic})
        add_definitions(found, use);

    if (set_.rules().loading.mixes_walls_and_flats)
        add_hires(file, found);
}

void TextureSet::ZdoomLoader::add_hires(int file, std::span<const Texture> found) {
    const Wad& wad = set_.wads_[file];
    for (const Texture& remap : found)
        if (remap.script && remap.script->kind == StatementKind::remap)
            if (const Lump* picture = whole_picture(remap.script->patches[0].name))
                replace_with_hires(remap.name(), *picture, remap.use);
    for (const Lump& lump : wad.lumps()) {
        if (lump.section != Section::hires || !picture_header(lump))
            continue;
        if (set_.namesakes(lump.name).empty()) {
            Texture texture = texture_of(lump, TextureUse::any);
            texture.file = file;
            set_.add(Surface::wall, std::move(texture));
        } else {
            replace_with_hires(lump.name, lump, TextureUse::any);
        }
    }
}

std::shared_ptr<TexturesLump> TextureSet::ZdoomLoader::read_script(const Lump& lump, int file) {
    std::shared_ptr<TexturesLump>& script = scripts_[&lump];
    if (script)
        return script;
    script = std::make_shared<TexturesLump>();
    try {
        *script = read_textures_lump(lump.blob());
        set_.textures_files_.push_back({&lump, script, file});
    } catch (const Error& error) {
        findings_.push_back(unreadable(error));
    }
    return script;
}

void TextureSet::ZdoomLoader::gather_statements(const Lump& lump, int file, int depth,
                                                std::vector<Texture>& found) {
    const std::shared_ptr<TexturesLump> script = read_script(lump, file);
    including_.insert(&lump);
    for (const TexturesStatement& statement : script->statements) {
        if (++statements_ > max_records) {
            if (statements_ == max_records + 1)
                findings_.push_back(unreadable(Error(
                    lump.origin(), fmt::format("TEXTURES has more than the limit of {} definitions",
                                               max_records))));
            break;
        }
        if (statement.kind != StatementKind::include) {
            found.push_back({.def = statement.def,
                             .kind = TextureKind::scripted,
                             .use = statement.use,
                             .source = &lump,
                             .file = file,
                             .script = {script, &statement}});
            continue;
        }
        const Lump* included = find_included(set_.wads_, lump, statement.name);
        if (included == nullptr)
            script->faults.push_back(
                {statement.name, fmt::format("no file has {}, which it includes", statement.name)});
        else if (including_.contains(included) || depth == deepest_include)
            script->faults.push_back(
                {statement.name,
                 fmt::format("its includes go round in a circle, or more than {} deep",
                             deepest_include)});
        else
            gather_statements(*included, file, depth + 1, found);
    }
    including_.erase(&lump);
}

void TextureSet::ZdoomLoader::add_definitions(std::span<Texture> found, TextureUse use) {
    for (Texture& texture : found) {
        if (texture.use != use || texture.script->kind == StatementKind::remap)
            continue;
        if (texture.script->kind == StatementKind::define) {
            texture.hires = whole_picture(texture.script->name);
            texture.pictures = {texture.hires};
        }
        if (use == TextureUse::sprite || use == TextureUse::graphic) {
            set_.other_numbers_.emplace(texture.name(), set_.others_.size());
            set_.others_.push_back(texture);
        } else {
            set_.add(use == TextureUse::flat ? Surface::flat : Surface::wall, texture);
        }
    }
}

void TextureSet::ZdoomLoader::replace_with_hires(LumpName name, const Lump& picture,
                                                 TextureUse use) {
    for (const Surface surface : both_surfaces) {
        const auto number = set_.number(surface, name);
        const TextureUse own = surface == Surface::wall ? TextureUse::wall : TextureUse::flat;
        if (number && (use == TextureUse::any || use == own))
            set_.tables_[surface][*number].hires = &picture;
    }
}

const Lump* TextureSet::ZdoomLoader::whole_picture(std::string_view name) const {
    const Lump* file = find_path(set_.wads_, name);
    return file != nullptr || !LumpName::exactly(name)
               ? file
               : find_lump(set_.wads_, name,
                           {Section::patches, Section::graphics, Section::global});
}

void TextureSet::ZdoomLoader::add_generated(LumpName name, int width, int height,
                                            const Lump& source) {
    if (set_.namesakes(name).empty())
        set_.add(Surface::wall, {.def = {name, std::max(width, 1), std::max(height, 1)},
                                 .kind = TextureKind::generated,
                                 .use = TextureUse::any,
                                 .source = &source,
                                 .file = static_cast<int>(set_.wads_.size())});
}

void TextureSet::ZdoomLoader::add_generated_by(const Lump& lump) {
    constexpr int sky_width = 256;
    constexpr int sky_height = 128;
    if (lump.name == "ANIMDEFS") {
        set_.animdefs_files_.push_back({&lump, read_animdefs(bounded_text(lump.blob()))});
        for (const AnimdefsEntry& entry : set_.animdefs_files_.back().entries)
            if (entry.kind == AnimdefsEntry::Kind::texture)
                add_generated(LumpName::in_full(entry.name), entry.width, entry.height, lump);
        return;
    }
    for (const Lump* script : with_includes(set_.wads_, lump))
        for (Tokens tokens(script->text()); tokens.peek();)
            if (tokens.next().is("skybox"))
                add_generated(LumpName::in_full(tokens.next().text), sky_width, sky_height,
                              *script);
}

void TextureSet::ZdoomLoader::add_generated_textures() {
    static const NameSet gldefs{"GLDEFS", "DOOMDEFS", "HTICDEFS", "HEXNDEFS", "STRFDEFS"};
    for (const Wad& wad : set_.wads_) {
        if (wad.find("ANIMDEFS") == nullptr &&
            std::ranges::none_of(gldefs, [&](LumpName name) { return wad.find(name) != nullptr; }))
            continue;
        for (const Lump& lump : wad.lumps()) {
            try {
                if (lump.section == Section::global &&
                    (lump.name == "ANIMDEFS" || gldefs.contains(lump.name)))
                    add_generated_by(lump);
            } catch (const Error& error) {
                findings_.push_back(unreadable(error));
            }
        }
    }
}

// `Texture X { Patch X }` is the usual way to scale a picture, so that finds the oldest plain one.
TextureSet::Namesake TextureSet::ZdoomLoader::find_patch(const Texture& texture,
                                                         std::size_t patch) const {
    const std::optional<LumpName> name = texture.def.patches[patch].patch;
    if (!name)
        return {};
    const TextureUse use = texture.script ? texture.script->patches[patch].use : TextureUse::patch;
    // The usual case, which nothing can outrank.
    if (const Lump* last = find_lump(set_.wads_, *name, {Section::patches});
        last != nullptr && use == TextureUse::patch && last == find_lump(set_.wads_, *name) &&
        (last->file != nullptr || set_.listed_patches_.contains(*name)))
        return {.lump = last};
    const Namesake found = set_.find_in_zdoom(*name, use);
    if (found.texture != &texture)
        return found;
    Namesake oldest;
    for (const Section section : {Section::sprites, Section::patches, Section::flats,
                                  Section::textures, Section::graphics, Section::global})
        if (const Lump* lump = find_lump(set_.wads_, *name, {section});
            lump != nullptr && picture_header(*lump) &&
            (section != Section::global || lump->file == nullptr)) {
            const auto file =
                std::ranges::find_if(set_.wads_, [&](const Wad& wad) { return wad.holds(lump); }) -
                set_.wads_.begin();
            if (oldest.file < 0 || file < oldest.file)
                oldest = {.file = static_cast<int>(file), .lump = lump};
        }
    return oldest;
}

TextureSet::ZdoomLoader::Resolved& TextureSet::ZdoomLoader::resolve(Texture& texture, int depth) {
    const auto [place, is_new] = resolved_.try_emplace(&texture);
    Resolved& resolved = place->second;
    if (!is_new)
        return resolved;
    resolved.patches = texture.def.patches.size();
    for (std::size_t i = texture.pictures.size(); i < texture.def.patches.size(); ++i) {
        const Namesake found = find_patch(texture, i);
        const bool is_picture =
            found.texture != nullptr && found.texture->kind == TextureKind::picture;
        texture.pictures.push_back(is_picture ? found.texture->source : found.lump);
        if (found.texture == nullptr || is_picture || depth == deepest_texture)
            continue;
        // The set is not yet in use, and all its textures are this loader's to change.
        Resolved& inner = resolve(const_cast<Texture&>(*found.texture), depth + 1);
        if (!inner.is_done || resolved.patches + inner.patches > most_nested_patches)
            continue;
        if (inner.copy == nullptr)
            inner.copy = std::make_shared<const Texture>(*found.texture);
        texture.nested.resize(texture.def.patches.size());
        texture.nested[i] = inner.copy;
        resolved.patches += inner.patches;
    }
    resolved.is_done = true;
    return resolved;
}

void TextureSet::ZdoomLoader::finish() {
    add_generated_textures();
    for (auto* table : {&set_.tables_.walls, &set_.tables_.flats, &set_.others_})
        for (Texture& texture : *table)
            if (texture.pictures.size() < texture.def.patches.size())
                resolve(texture, 0);
}

} // namespace mw::doom
