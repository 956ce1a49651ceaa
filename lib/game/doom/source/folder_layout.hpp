#pragma once

#include "game/doom/tables/pack_writer.hpp"

#include "doom/source_text.hpp"

// What `export` writes and `build` reads: a folder for each section with a file for each lump,
// texture1.txt, texture2.txt and defswani.txt, and DeuTex's wadinfo.txt for the order of the files.
namespace mw::doom {

inline constexpr std::array<std::string_view, 2> list_files{"texture1.txt", "texture2.txt"};
inline constexpr std::string_view table_file = "defswani.txt";
inline constexpr std::string_view pnames_file = "pnames.txt";
inline constexpr std::string_view order_file = "wadinfo.txt";
inline constexpr std::string_view maps_folder = "maps";
// A PNG that goes into the WAD as it is, for ports that read PNGs.
inline constexpr std::string_view raw_png_ending = ".raw.png";
// A note in wadinfo.txt: the folder is a pack's, even if it has a palette of its own.
inline constexpr std::string_view exported_pack_note = "pack";

// The first line of the wadinfo.txt that `export` writes.
inline constexpr std::string_view exported_order_heading =
    "# The order of the lumps. An animation's frames must stand together.";

// Whether a wadinfo.txt is `export`'s, which gives only an order, and not a list for DeuTex.
bool is_exported_order(std::string_view text);

std::string_view folder_of(Section section);
std::optional<Section> section_in_folder(std::string_view folder);

// A file's name without its ending. Earlier lumps of a repeated name are NAME~1, NAME~2 and so on.
std::string file_stem(LumpName name, int repeat = 0);
// Nothing if it is too long.
std::optional<LumpName> name_in_stem(std::string_view stem);

using ListTexts = std::array<std::optional<TextureText>, 2>;

// The base's lists with a source's laid over them. A stock name is changed in place, new ones
// follow, and the frames of `animations` keep the order that the source gives them.
TextureLists lay_over(const Base& base, const ListTexts& texts,
                      std::span<const Animation> animations);

// Stock rows that `own` neither repeats nor changes, then `own`.
std::vector<Animation> lay_over(std::span<const Animation> stock, std::span<const Animation> own);
std::vector<Switch> lay_over(std::span<const Switch> stock, std::span<const Switch> own);

} // namespace mw::doom
