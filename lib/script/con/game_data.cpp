#include "script/con/game_data.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "script/con/arguments.hpp"

#include <algorithm>

namespace mw::script::con {
namespace {

constexpr int startup_opcode = 60;
constexpr int classic_title_tracks = 4;
constexpr std::size_t time_length = 5; // mm:ss

void check_length(Reader& reader, std::string_view text, int longest, std::string_view noun,
                  bool may_be_cut) {
    if (text.size() <= std::size_t(longest))
        return;
    const bool is_cut = may_be_cut && !reader.dialect.is_classic();
    reader.report(text_too_long, is_cut ? Severity::warning : Severity::error, text.substr(longest),
                  fmt::format("this {} has {} characters, and {} {} {}", noun, text.size(),
                              reader.dialect.title, is_cut ? "keeps only" : "takes at most",
                              longest));
}

std::string read_title(Reader& reader) {
    const std::string_view title = reader.in->take_line();
    check_length(reader, title, reader.dialect.limits.title_length, "name", true);
    return reader.dialect.is_classic() ? to_upper(trim(title)) : std::string(trim(title));
}

// The classic compilers part fields by spaces alone, and take a tab as part of one.
std::string_view read_field(Reader& reader, std::string_view noun) {
    if (reader.abandoned)
        return {};
    const std::string_view before = reader.in->rest();
    const std::string_view field = reader.in->take_field();
    const std::size_t tab = before.substr(0, field.data() - before.data()).find('\t');
    if (field.empty())
        reader.abandon(syntax_error, reader.head, fmt::format("{} lacks {}", reader.head, noun));
    else if (reader.dialect.is_classic() &&
             (tab != std::string_view::npos || reader.in->rest().starts_with('\t')))
        reader.abandon(syntax_error, field,
                       fmt::format("{} misreads {} that has a tab beside it; use spaces",
                                   reader.dialect.title, noun));
    return field;
}

AssetName read_file_name(Reader& reader, int longest) {
    if (!reader.dialect.is_classic())
        reader.in->peek_symbol(); // It may stand past a comma, a comment or the line's end.
    const std::string_view name = read_field(reader, "a file name");
    check_length(reader, name, longest, "file name", false);
    return {std::string(name), reader.in->place(name.empty() ? reader.head : name)};
}

int read_seconds(Reader& reader) {
    const std::string_view time = read_field(reader, "a time");
    const bool has_colon = time.size() == time_length && time[2] == ':';
    const auto minutes = has_colon ? parse_number<unsigned>(time.substr(0, 2)) : std::nullopt;
    const auto seconds = has_colon ? parse_number<unsigned>(time.substr(3)) : std::nullopt;
    if (minutes && seconds)
        return static_cast<int>(*minutes * 60 + *seconds);
    reader.report(malformed_time, time,
                  fmt::format("{} is not two digits, a colon and two digits, as in 01:45", time));
    return 0;
}

// EDuke32 also takes the scripts of early versions, whose levels have one time.
bool has_designer_time(const Reader& reader) {
    const std::string_view ahead = trim(reader.in->line_after(reader.in->rest().substr(0, 0)));
    return reader.dialect.is_classic() ||
           (!ahead.empty() && is_digit(ahead[0]) &&
            ahead.substr(0, time_length).find(':') != std::string_view::npos);
}

std::string startup_advice(std::size_t count) {
    for (const ConDialect* other : con_dialects())
        if (std::ranges::count(other->startup_lengths, count) > 0)
            return fmt::format("; {} is the form of {}, which --dialect {} checks", count,
                               other->title, other->name);
    return "";
}

// Adds the tile, or the range "860-861", that `word` stands for. False if it is neither.
bool add_voxel_tiles(Reader& reader, std::string_view word, std::vector<int>& tiles) {
    const std::size_t dash = word.find('-', 1);
    const std::size_t before = tiles.size();
    for (const std::string_view part : {word.substr(0, dash), word.substr(dash + 1)}) {
        const Symbol* symbol = reader.names.find(part);
        const bool is_define = symbol != nullptr && symbol->label.kinds == define_label;
        const auto tile = is_define ? symbol->label.value : parse_number<int>(part);
        if (!tile) {
            tiles.resize(before);
            return false;
        }
        tiles.push_back(*tile);
        if (dash == std::string_view::npos)
            break;
    }
    return true;
}

} // namespace

void define_level(Reader& reader) {
    // JFDuke3D drops such a level with a warning; the DOS game writes over another.
    const Severity if_outside = reader.dialect.is_classic() && reader.dialect.checks_label_kinds
                                    ? Severity::warning
                                    : Severity::error;
    const Constant volume = read_index(reader, 'b', if_outside);
    const Constant number = read_index(reader, 'L', if_outside);
    Level level{read_file_name(reader, reader.dialect.limits.level_file_length),
                read_seconds(reader)};
    if (has_designer_time(reader))
        level.designer_seconds = read_seconds(reader);
    level.title = read_title(reader);
    if (volume.valid && number.valid && !reader.abandoned)
        reader.program.levels[{volume.value, number.value}] = std::move(level);
}

void define_volume_name(Reader& reader) {
    const Constant volume = read_index(reader, 'b');
    if (std::string title = read_title(reader); volume.valid)
        reader.program.volume_names[volume.value] = std::move(title);
}

void define_skill_name(Reader& reader) {
    const Constant skill = read_index(reader, 'K');
    if (std::string title = read_title(reader); skill.valid)
        reader.program.skill_names[skill.value] = std::move(title);
}

void define_quote(Reader& reader, bool replaces) {
    const Constant number = read_index(reader, 'q');
    const std::string_view text = reader.in->take_line();
    check_length(reader, text, reader.dialect.limits.quote_length, "quote", true);
    if (number.valid && (replaces || !reader.program.quotes.contains(number.value)))
        reader.program.quotes[number.value] = text;
}

void define_sound(Reader& reader) {
    const Constant number = read_index(reader, 's');
    Sound sound{std::string(number.text),
                read_file_name(reader, reader.dialect.limits.sound_file_length)};
    // Two pitches, priority, flags and distance; EDuke32 adds a volume.
    read_arguments(reader, reader.dialect.is_classic() ? "n5" : "n5o", false);
    if (!number.valid)
        return;
    if (const auto earlier = reader.program.sounds.find(number.value);
        earlier != reader.program.sounds.end())
        reader.report(defined_twice, number.text,
                      fmt::format("sound {} is already {}, at {}; this replaces it", number.value,
                                  earlier->second.file.name,
                                  reader.sources.describe(earlier->second.file.place)));
    reader.program.sounds[number.value] = std::move(sound);
}

void define_music(Reader& reader) {
    const ConLimits& limits = reader.dialect.limits;
    const bool classic = reader.dialect.is_classic();
    const Constant given = read_constant(reader);
    // EDuke32 keeps the title music in a volume past the last, which can be named too.
    const int highest = classic ? limits.volumes : limits.volumes + 1;
    if (given.value < 0 || given.value > highest)
        reader.abandon(number_out_of_range, given.text,
                       fmt::format("music takes 0 for the title music or a volume from 1 to {}",
                                   limits.volumes));
    const int volume = given.value < 1 || given.value > limits.volumes ? -1 : given.value - 1;
    const int slots = classic && volume < 0 ? classic_title_tracks : limits.levels;
    for (int level = 0; reader.has_argument(); ++level) {
        const std::string_view file = reader.take_word("a file name");
        check_length(reader, file, limits.sound_file_length, "file name", false);
        if (level == slots || level == limits.levels)
            reader.report(table_full, level == limits.levels ? Severity::error : Severity::warning,
                          file, fmt::format("this list has room for only {} music", slots));
        if (level < slots)
            reader.program.music[{volume, level}] = {std::string(file), reader.in->place(file)};
    }
}

void define_startup(Reader& reader) {
    std::vector<int>& values = reader.program.startup;
    values.clear();
    while (reader.has_argument())
        values.push_back(read_constant(reader).value);
    const std::span<const int> lengths = reader.dialect.startup_lengths;
    if (std::ranges::count(lengths, values.size()) == 0) {
        std::vector<std::string> allowed;
        for (const int length : lengths)
            allowed.push_back(std::to_string(length));
        const bool at_comment = reader.in->peek_word().starts_with('/');
        const std::string advice = startup_advice(values.size());
        reader.abandon(
            startup_length, reader.head,
            fmt::format("gamestartup has {}, but {} takes {}{}", counted(values.size(), "value"),
                        reader.dialect.title, listed(allowed),
                        at_comment && advice.empty() ? "; a comment ends the list" : advice));
    } else if (reader.dialect.keeps_scratch_words) {
        reader.emit(startup_opcode);
        reader.emit(values.back());
    }
}

void define_setting(Reader& reader, const Keyword& keyword) {
    std::map<int, int>& flags = reader.program.sprite_flags;
    if (keyword.form == Form::sprite_flags) {
        const int tile = read_arguments(reader, "t", false).value;
        flags[tile] = read_arguments(reader, "F", false).value;
        return;
    }
    constexpr std::pair<std::string_view, SpriteFlag> setters[] = {{"spriteshadow", shadow_flag},
                                                                   {"spritenoshade", no_shade_flag},
                                                                   {"spritenopal", no_pal_flag}};
    const int last = read_arguments(reader, keyword.shape, false).value;
    for (const auto& [name, flag] : setters)
        if (keyword.name == name)
            flags[last] |= flag;
}

// cDuke3D's manual does not give the order of the arguments, so any order is taken.
void define_voxel(Reader& reader) {
    std::vector<int> tiles;
    std::vector<std::string_view> files;
    std::string_view first_tile;
    while (reader.has_argument()) {
        const std::string_view word = reader.take_word("a file name");
        if (!add_voxel_tiles(reader, word, tiles))
            files.push_back(word);
        else if (first_tile.empty())
            first_tile = word;
    }
    if (files.size() != 1 || tiles.empty() || tiles.size() > 2) {
        reader.abandon(syntax_error, reader.head,
                       fmt::format("definevoxel takes one file name, and a tile or the first and "
                                   "last of a range; here it has {} and {}",
                                   counted(files.size(), "name"), counted(tiles.size(), "tile")));
        return;
    }
    std::ranges::sort(tiles);
    const Place named_at = reader.in->place(files[0]);
    const Place bound_at = reader.in->place(first_tile);
    VoxelDefinition voxel{{std::string(files[0]), named_at,
                           reader.sources.refer(files[0], named_at, Severity::error)}};
    if (check_tile(reader.sources, tiles.front(), bound_at, reader.target) &&
        check_tile(reader.sources, tiles.back(), bound_at, reader.target))
        voxel.tiles.push_back({tiles.front(), tiles.back(), {}, bound_at});
    reader.program.voxels.push_back(std::move(voxel));
}

} // namespace mw::script::con
