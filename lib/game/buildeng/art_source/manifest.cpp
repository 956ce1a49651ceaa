#include "game/buildeng/art_source/manifest.hpp"

#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"
#include "base/toml_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mw::build {
namespace {

constexpr int manifest_format = 1;
constexpr std::string_view trailer_start = "trailer = \"";
constexpr std::string_view animation_names[] = {"none", "oscillate", "forward", "backward"};

struct NumberKey {
    std::string_view key;
    int TileAttributes::*field;
    int lowest;
    int highest;
};

constexpr NumberKey number_keys[] = {
    {"frames", &TileAttributes::frames, 0, 63},
    {"speed", &TileAttributes::speed, 0, 15},
    {"xoffset", &TileAttributes::xoffset, INT8_MIN, INT8_MAX},
    {"yoffset", &TileAttributes::yoffset, INT8_MIN, INT8_MAX},
    {"game_bits", &TileAttributes::game_bits, 0, 15},
};

constexpr std::string_view manifest_preface =
    R"(# Each tile is a PNG named for its number. A tile needs a line here only for these:
#   xoffset, yoffset   -128 to 127
#   animation          "forward", "backward" or "oscillate"
#   frames             how many tiles it runs through besides this one, up to 63
#   speed              a frame lasts 2^speed ticks of the 120 Hz clock, up to 15
)";

// A table whose keys and types are checked, so that a typo is never skipped.
class CheckedTable {
public:
    CheckedTable(const toml::node& node, std::initializer_list<std::string_view> keys)
        : table_(node.as_table()) {
        if (table_ == nullptr)
            fail_at(node.source(),
                    fmt::format("a table is needed, with keys of: {}", fmt::join(keys, ", ")));
        for (const auto& [key, value] : *table_)
            if (std::ranges::find(keys, key.str()) == keys.end())
                fail_at(key.source(), fmt::format("{} is not a key here{}", key.str(),
                                                  did_you_mean(key.str(), keys)));
    }

    const toml::node* find(std::string_view key) const { return table_->get(key); }

    template <typename Type>
    std::optional<Type> get(std::string_view key, std::string_view expected) const {
        const toml::node* node = find(key);
        if (node != nullptr && !node->is<Type>())
            refuse(key, expected);
        return node != nullptr ? node->value<Type>() : std::nullopt;
    }

    std::optional<std::string> text(std::string_view key) const {
        return get<std::string>(key, "text in quotes");
    }

    std::optional<int> number(std::string_view key, int lowest, int highest) const {
        const std::string expected = fmt::format("a whole number from {} to {}", lowest, highest);
        const auto value = get<std::int64_t>(key, expected);
        if (value && (*value < lowest || *value > highest))
            refuse(key, expected);
        return value;
    }

    // A path that stays below the manifest's folder, with forward slashes.
    std::optional<std::string> path(std::string_view key) const {
        const auto typed = text(key);
        if (!typed)
            return std::nullopt;
        std::vector<std::string_view> parts = split_words(*typed, "/\\");
        std::erase(parts, ".");
        if (parts.empty() || typed->starts_with('/') || typed->find(':') != typed->npos ||
            std::ranges::count(parts, "..") > 0)
            refuse(key, "a path below this file's folder");
        return fmt::to_string(fmt::join(parts, "/"));
    }

    [[noreturn]] void refuse(std::string_view key, std::string_view expected) const {
        const toml::node* node = find(key);
        fail_at((node != nullptr ? node : table_)->source(),
                fmt::format("{} must be {}", key, expected));
    }

private:
    const toml::table* table_;
};

std::pair<int, int> read_empty_size(const CheckedTable& table) {
    const toml::node_view size(table.find("empty"));
    const int width = size[0].value_or(-1);
    const int height = size[1].value_or(-1);
    if (std::min(width, height) != 0 || std::max(width, height) > INT16_MAX)
        table.refuse("empty", "a width and a height of which one is 0, such as [0, 0]");
    return {width, height};
}

TileSettings read_tile_settings(const toml::node& node) {
    const CheckedTable table(
        node, {"xoffset", "yoffset", "animation", "frames", "speed", "game_bits", "empty"});
    TileSettings tile{.line = static_cast<int>(node.source().begin.line)};
    for (const NumberKey& number : number_keys)
        tile.attributes.*number.field =
            table.number(number.key, number.lowest, number.highest).value_or(0);
    const auto* mode =
        std::ranges::find(animation_names, to_lower(table.text("animation").value_or("none")));
    if (mode == std::end(animation_names))
        table.refuse("animation", fmt::format("one of: {}", fmt::join(animation_names, ", ")));
    tile.attributes.mode = static_cast<AnimationMode>(mode - animation_names);
    if (table.find("empty") != nullptr)
        tile.empty = read_empty_size(table);
    return tile;
}

TileTable read_tile_table(const CheckedTable& parent, int first, int last) {
    const toml::node* node = parent.find("tiles");
    if (node == nullptr)
        return {};
    if (!node->is_table())
        parent.refuse("tiles", "a table of tile numbers");
    TileTable tiles;
    for (const auto& [key, value] : *node->as_table()) {
        const auto number = parse_number<int>(key.str());
        if (!number || *number < first || *number > last)
            fail_at(key.source(),
                    fmt::format("{} is not a tile number from {} to {}", key.str(), first, last));
        if (!tiles.emplace(*number, read_tile_settings(value)).second)
            fail_at(key.source(), fmt::format("tile {} is listed twice", *number));
    }
    return tiles;
}

// Trailers can be far longer than anything typed, and must still build as they were exported.
std::size_t trailer_digits_in(std::string_view text) {
    std::size_t digits = 0;
    for (std::size_t at = 0; (at = text.find(trailer_start, at)) != text.npos;) {
        at += trailer_start.size();
        digits += std::min(text.find_first_not_of("0123456789abcdef", at), text.size()) - at;
    }
    return digits;
}

Bytes read_hex_trailer(const CheckedTable& table) {
    const std::string hex = table.text("trailer").value_or("");
    Bytes bytes((hex.size() + 1) / 2);
    for (std::size_t i = 0; i < bytes.size(); ++i)
        if (const char* digits = &hex[2 * i];
            std::from_chars(digits, digits + 2, bytes[i], 16).ptr != digits + 2)
            table.refuse("trailer", "pairs of hexadecimal digits");
    return bytes;
}

DeclaredArt read_declared_art(const toml::node& node) {
    const CheckedTable table(
        node, {"file", "folder", "first", "last", "count", "buildart", "trailer", "tiles"});
    for (const std::string_view key : {"file", "folder", "first", "last"})
        if (table.find(key) == nullptr)
            table.refuse(key, "given for each [[art]]");
    DeclaredArt art{*table.path("file"), *table.path("folder")};
    art.first = *table.number("first", 0, highest_tile + 1);
    art.last = *table.number("last", art.first - 1, highest_tile);
    art.count = table.number("count", INT32_MIN, INT32_MAX);
    art.buildart = table.get<bool>("buildart", "true or false").value_or(false);
    art.trailer = read_hex_trailer(table);
    art.tiles = read_tile_table(table, art.first, art.last);
    return art;
}

std::string tile_table_text(std::string_view heading, const TileTable& tiles) {
    std::string text = fmt::format("\n[{}]\n", heading);
    for (const auto& [number, tile] : tiles) {
        std::vector<std::string> pairs;
        if (tile.attributes.mode != AnimationMode::none)
            pairs.push_back(fmt::format("animation = \"{}\"", name_of(tile.attributes.mode)));
        for (const NumberKey& key : number_keys)
            if (const int value = tile.attributes.*key.field; value != 0)
                pairs.push_back(fmt::format("{} = {}", key.key, value));
        if (tile.empty)
            pairs.push_back(fmt::format("empty = [{}, {}]", tile.empty->first, tile.empty->second));
        text += fmt::format("{} = {{ {} }}\n", number, listed(pairs));
    }
    return text;
}

} // namespace

std::string_view name_of(AnimationMode mode) {
    return animation_names[static_cast<int>(mode)];
}

Manifest read_manifest(const Blob& toml) {
    const Blob text = read_text(toml);
    const toml::table top = parse_toml(text, trailer_digits_in(text.text()));
    if (const int format = top["format"].value_or(manifest_format); format > manifest_format)
        fail(toml.origin(), "it has format {}, which needs a newer grptool", format);

    const CheckedTable table(top, {"format", "palette", "tiles", "art"});
    Manifest manifest{table.path("palette").value_or(""), read_tile_table(table, 0, highest_tile)};
    if (const toml::node* list = table.find("art")) {
        if (!list->is_array())
            table.refuse("art", "written as [[art]]");
        for (const toml::node& art : *list->as_array())
            manifest.art.push_back(read_declared_art(art));
    }
    return manifest;
}

// The paths are safe file names, so none holds a character that TOML would need escaped.
std::string write_manifest(const Manifest& manifest) {
    std::string text = fmt::format("{}format = {}\n", manifest_preface, manifest_format);
    if (!manifest.palette.empty())
        text += fmt::format("palette = \"{}\"\n", manifest.palette);
    if (!manifest.tiles.empty())
        text += tile_table_text("tiles", manifest.tiles);
    for (const DeclaredArt& art : manifest.art) {
        text += fmt::format("\n[[art]]\nfile = \"{}\"\nfolder = \"{}\"\nfirst = {}\nlast = {}\n",
                            art.file, art.folder, art.first, art.last);
        if (art.count)
            text += fmt::format("count = {} # No engine reads this.\n", *art.count);
        if (art.buildart)
            text += "buildart = true\n";
        if (!art.trailer.empty())
            text += fmt::format("{}{:02x}\"\n", trailer_start, fmt::join(art.trailer, ""));
        text += tile_table_text("art.tiles", art.tiles);
    }
    return text;
}

} // namespace mw::build
