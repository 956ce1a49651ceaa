#include "script/voxeldef.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "script/rules.hpp"
#include "text/cursor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mw::script {
namespace {

constexpr std::string_view valued_options[] = {"scale", "spin", "placedspin", "droppedspin",
                                               "angleoffset"};
constexpr std::string_view flag_options[] = {"overridepalette", "pitchfrommomentum",
                                             "useactorpitch", "useactorroll"};
constexpr std::size_t sprite_name_length = 4; // A fifth character picks one frame.

class VoxeldefReader {
public:
    VoxeldefReader(Sources& sources, FileId file) : sources_(sources), in_(sources, file) {
        take();
    }

    std::vector<VoxelDefinition> read() && {
        while (!ahead_.empty() && !sources_.gave_up())
            read_entry();
        return std::move(voxels_);
    }

private:
    void skip_blanks() {
        while (true) {
            in_.take(in_.rest().find_first_not_of(" \t\r\n"));
            if (in_.looking_at("//"))
                in_.skip_past("\n", 2);
            else if (in_.looking_at("/*"))
                in_.skip_past("*/", 2);
            else
                return;
        }
    }

    // A word, a symbol, or a text with its quotation marks; empty at the end.
    std::string_view take() {
        skip_blanks();
        const std::string_view rest = in_.rest();
        std::size_t length = 1;
        if (rest.starts_with('"'))
            length = std::min(rest.find_first_of("\"\n", 1), rest.size()) + 1;
        else if (!rest.empty())
            length = std::max<std::size_t>(rest.find_first_of(" \t\r\n={}\",/"), 1);
        return std::exchange(ahead_, in_.take(length));
    }

    bool accept(std::string_view symbol) { return ahead_ == symbol && !take().empty(); }

    void read_entry() {
        const std::string_view start = ahead_;
        std::vector<std::string_view> sprites;
        while (!ahead_.empty() && ahead_.find_first_of("={}\"") != 0)
            sprites.push_back(take());
        const bool has_model =
            accept("=") && ahead_.size() > 2 && ahead_.starts_with('"') && ahead_.ends_with('"');
        VoxelDefinition voxel;
        if (has_model && !sprites.empty()) {
            voxel.model = find_model(take());
            for (const std::string_view sprite : sprites)
                bind(voxel, sprite);
        } else {
            sources_.report(syntax_error, in_.place_of(start),
                            R"(an entry must have the form SPRITE = "MODEL")");
            if (ahead_ != "{")
                take();
        }
        if (const std::string_view opening = ahead_; accept("{"))
            read_options(voxel, opening);
        if (!voxel.sprites.empty())
            voxels_.push_back(std::move(voxel));
    }

    Reference find_model(std::string_view quoted) {
        const std::string_view name = quoted.substr(1, quoted.size() - 2);
        Reference model{std::string(name), in_.place_of(name),
                        sources_.search().find_in_namespace("voxels", name)};
        if (!model.file)
            sources_.report(missing_file, model.place, fmt::format("there is no voxel {}", name))
                .objects = {object("file", name)};
        return model;
    }

    void bind(VoxelDefinition& voxel, std::string_view sprite) {
        if (sprite.size() != sprite_name_length && sprite.size() != sprite_name_length + 1) {
            sources_.report(syntax_error, Severity::warning, in_.place_of(sprite),
                            fmt::format("{} is skipped: a sprite's name has 4 characters, or 5 "
                                        "with a frame",
                                        sprite));
            return;
        }
        voxel.sprites.push_back(to_upper(sprite));
        const auto [earlier, is_new] =
            bound_.try_emplace(voxel.sprites.back(), in_.place_of(sprite));
        if (!is_new)
            sources_
                .report(tile_bound_twice, in_.place_of(sprite),
                        fmt::format("sprite {} already has a voxel at {}; {} replaces it", sprite,
                                    sources_.describe(earlier->second), voxel.model.name))
                .objects = {object("sprite", voxel.sprites.back())};
    }

    void read_options(VoxelDefinition& voxel, std::string_view opening) {
        while (!accept("}")) {
            // A model's name can only mean that the next entry has begun.
            if (ahead_.empty() || !read_option(voxel)) {
                sources_.report(unclosed_block, in_.place_of(opening), "this block has no }");
                return;
            }
        }
    }

    bool read_option(VoxelDefinition& voxel) {
        const std::string_view word = take();
        const std::string name = to_lower(word);
        const std::string_view value = accept("=") && ahead_ != "}" ? take() : "";
        if (value.starts_with('"'))
            return false;
        const auto number = parse_number<double>(value);
        if (std::ranges::count(flag_options, name) > 0) {
            voxel.flags.push_back(name);
        } else if (std::ranges::count(valued_options, name) == 0) {
            const std::string hint = did_you_mean(word, valued_options);
            sources_
                .report(unknown_keyword, Severity::warning, in_.place_of(word),
                        fmt::format("{} is no option, so it is skipped{}", word,
                                    hint.empty() ? did_you_mean(word, flag_options) : hint))
                .objects = {object("keyword", word)};
        } else if (!number || !std::isfinite(*number)) {
            sources_.report(syntax_error, in_.place_of(word),
                            fmt::format("{} needs an equals sign and a number", word));
        } else if (name != "scale") {
            voxel.flags.push_back(fmt::format("{}={}", name, value));
        } else if (parse_number<int>(value)) {
            sources_.report(syntax_error, in_.place_of(value),
                            fmt::format("ZDoom takes only a real number here; write {}.0", value));
        } else {
            voxel.scale = *number;
        }
        return true;
    }

    Sources& sources_;
    Cursor in_;
    std::string_view ahead_;
    std::vector<VoxelDefinition> voxels_;
    std::map<std::string, Place> bound_;
};

} // namespace

std::vector<VoxelDefinition> read_voxeldef(Sources& sources, FileId file) {
    return VoxeldefReader(sources, file).read();
}

} // namespace mw::script
