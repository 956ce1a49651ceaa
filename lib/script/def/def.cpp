#include "script/def/def.hpp"

#include "script/def/parser.hpp"
#include "script/rules.hpp"

#include <algorithm>
#include <utility>

namespace mw::script::def {
namespace {

constexpr int no_tile = -1;

void add_condition(TileCondition& condition, const Statement& key) {
    if (key.is("ifcrc") || key.is("crc32"))
        condition.crc = key.integer();
    else if (key.is("size"))
        condition.size = {key.integer(0), key.integer(1)};
    for (const Statement& inner : key.block)
        add_condition(condition, inner);
}

int tile_offset(int value) {
    return std::clamp(value, INT8_MIN, INT8_MAX);
}

// The keys of tilefromtexture, copytile and artfile.
void add_key(TileEdit& edit, const Statement& key) {
    if (key.is("file"))
        edit.file = key.arguments[0].reference();
    else if (key.is("alphacut"))
        edit.alphacut = std::clamp(key.integer(), 0, UINT8_MAX);
    else if (key.is("xoffset"))
        edit.xoffset = tile_offset(key.integer());
    else if (key.is("yoffset"))
        edit.yoffset = tile_offset(key.integer());
    else if (key.is("tile"))
        (edit.kind == TileEdit::Kind::copy ? edit.source : edit.tiles.first) = key.integer();
    else if (key.is("pal"))
        edit.pal = key.integer();
    else
        add_condition(edit.tiles.condition, key);
}

class DefReader {
public:
    DefReader(Sources& sources, const Target& target, Unsupported unsupported)
        : sources_(sources), target_(target), unsupported_(unsupported) {}

    Script read(FileId root) && {
        read_file(root);
        check_voxels(sources_, script_.voxels, target_);
        return std::move(script_);
    }

private:
    bool counts(const Statement& statement) const {
        return statement.supported || unsupported_ == Unsupported::keep;
    }

    void read_file(FileId file) {
        Parser parser(sources_, file, target_, names_);
        while (const auto statement = parser.next(def_statements())) {
            ++script_.statements;
            if (statement->is("include"))
                include(statement->arguments[0]);
            else if (statement->is("includedefault"))
                include({std::string(def_dialect(target_).root), statement->place});
            else if (statement->is("define"))
                names_[to_upper(statement->arguments[0].text)] = statement->integer(1);
            else if (counts(*statement))
                carry_out(*statement);
        }
    }

    void include(const Argument& name) {
        if (const auto file = sources_.include(name.text, name.place, Severity::warning))
            read_file(*file);
    }

    void carry_out(const Statement& statement) {
        if (statement.is("voxel")) {
            add_voxel(statement);
        } else if (statement.is("definevoxel")) {
            open_voxel_ = script_.voxels.size();
            script_.voxels.push_back({statement.arguments[0].reference()});
        } else if (statement.is("definevoxeltiles")) {
            if (open_voxel_)
                script_.voxels[*open_voxel_].tiles.push_back(leading_tiles(statement));
            else
                sources_.report(syntax_error, statement.place,
                                "definevoxeltiles must follow a definevoxel");
        } else if (statement.is("loadgrp") && statement.arguments[0].file) {
            script_.archives.push_back(*statement.arguments[0].file);
        } else if (statement.is("rffdefineid")) {
            script_.resource_ids.push_back(
                {statement.arguments[0].text + '.' + statement.arguments[1].text,
                 statement.integer(2), statement.arguments[0].place});
        } else if (auto edit = tile_edit(statement)) {
            script_.tile_edits.push_back(std::move(*edit));
        } else {
            script_.visuals.add(statement);
        }
    }

    TileRange range(int first, int last, Place place) {
        if (first > last)
            sources_.report(
                reversed_range, place,
                fmt::format("the range from tile {} to {} runs backwards", first, last));
        return {std::min(first, last), std::max(first, last), {}, place};
    }

    // The tile, or the first and the last, with which a statement's arguments start.
    TileRange leading_tiles(const Statement& statement) {
        const bool is_range = statement.keyword->arguments.starts_with("tt");
        return range(statement.integer(0), statement.integer(is_range ? 1 : 0),
                     statement.arguments[0].place);
    }

    void add_voxel(const Statement& statement) {
        VoxelDefinition voxel{statement.arguments[0].reference()};
        TileCondition condition;
        const Statement* range_start = nullptr;
        const auto bind = [&](int first, const Statement& key) {
            voxel.tiles.push_back(range(first, key.integer(), key.arguments[0].place));
            voxel.tiles.back().condition = condition;
        };
        bool reported = statement.damaged;
        for (const Statement& key : statement.block) {
            if (!counts(key))
                continue;
            if (key.is("tile")) {
                bind(key.integer(), key);
            } else if (key.is("tile0")) {
                range_start = &key;
            } else if (key.is("tile1") && range_start != nullptr) {
                bind(range_start->integer(), key);
            } else if (key.is("tile1")) {
                if (!std::exchange(reported, true))
                    sources_.report(syntax_error, key.place, "tile1 must follow a tile0");
            } else if (key.is("scale")) {
                voxel.scale = key.arguments[0].number;
            } else if (key.is("ifmatch")) {
                add_condition(condition, key);
            } else {
                voxel.flags.emplace_back(key.keyword->name());
            }
        }
        if (voxel.tiles.empty() && !reported)
            sources_
                .report(voxel_without_tile, statement.place,
                        fmt::format("{} is bound to no tile{}", voxel.model.name,
                                    range_start != nullptr ? ": tile0 needs a tile1" : ""))
                .objects = {object("file", voxel.model.name)};
        script_.voxels.push_back(std::move(voxel));
        open_voxel_.reset();
    }

    std::optional<TileEdit> tile_edit(const Statement& statement) {
        using Kind = TileEdit::Kind;
        if (statement.is("tilefromtexture"))
            return with_keys({Kind::picture, leading_tiles(statement)}, statement);
        if (statement.is("copytile"))
            return with_keys({.kind = Kind::copy,
                              .tiles = leading_tiles(statement),
                              .source = statement.integer()},
                             statement);
        if (statement.is("artfile"))
            return with_keys({Kind::art_file, {no_tile, no_tile, {}, statement.place}}, statement);
        if (statement.is("dummytilefrompic"))
            return TileEdit{Kind::picture, leading_tiles(statement),
                            statement.arguments[1].reference()};
        if (statement.is("undefinetile") || statement.is("undefinetilerange"))
            return TileEdit{.kind = Kind::blank,
                            .tiles = leading_tiles(statement),
                            .unbinds_voxels = script_.voxels.size()};
        if (statement.is("animtilerange"))
            return TileEdit{
                .kind = Kind::animate,
                .tiles = {statement.integer(0), statement.integer(1), {}, statement.place},
                .mode = statement.integer(3),
                .speed = statement.integer(2)};
        const std::size_t count = statement.arguments.size();
        if (statement.is("dummytile") || statement.is("dummytilerange"))
            return TileEdit{.kind = Kind::blank,
                            .tiles = leading_tiles(statement),
                            .width = statement.integer(count - 2),
                            .height = statement.integer(count - 1)};
        return std::nullopt;
    }

    static TileEdit with_keys(TileEdit edit, const Statement& statement) {
        for (const Statement& key : statement.block)
            add_key(edit, key);
        return edit;
    }

    Sources& sources_;
    const Target& target_;
    Unsupported unsupported_;
    DefinedNames names_;
    Script script_;
    std::optional<std::size_t> open_voxel_; // The one that definevoxeltiles would bind.
};

} // namespace

Script read_def(Sources& sources, FileId root, const Target& target, Unsupported unsupported) {
    return DefReader(sources, target, unsupported).read(root);
}

void read_swcustom(Sources& sources, FileId file, const Target& target) {
    const DefinedNames no_names;
    Parser parser(sources, file, target, no_names);
    while (parser.next(swcustom_statements()))
        continue;
}

} // namespace mw::script::def
