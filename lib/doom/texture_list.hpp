#pragma once

#include "doom/lump_name.hpp"

// PNAMES is a count and that many patch names. TEXTURE1 and TEXTURE2 are a count, that many
// positions, then the records: a name, four bytes of flags and scale, a width, a height, four dead
// bytes and a patch count; then for each patch x, y, an index into PNAMES and four dead bytes.
// Strife leaves the dead bytes out.
namespace mw::doom {

// The engines hold patch, texture and flat numbers in signed 16-bit fields.
inline constexpr std::size_t max_table_size = 32767;

inline constexpr std::array<const char*, 2> texture_list_names{"TEXTURE1", "TEXTURE2"};

// One patch of a texture.
struct Placement {
    std::optional<LumpName> patch; // None if the index lies outside PNAMES.
    int x = 0;
    int y = 0;
    int index = 0; // As read. Writing goes by the name.
    std::uint32_t dead_bytes = 0;

    bool operator==(const Placement& other) const {
        return patch == other.patch && x == other.x && y == other.y;
    }
};

// What ZDoom reads from bytes that vanilla ignores.
struct TextureStyle {
    std::uint16_t flags = 0;
    std::uint8_t x_scale = 0; // In eighths; 0 is as good as 8.
    std::uint8_t y_scale = 0;

    bool operator==(const TextureStyle&) const = default;
};

struct TextureDef {
    LumpName name;
    int width = 0;
    int height = 0;
    std::vector<Placement> patches; // Later ones paint over earlier ones.
    TextureStyle style;
    std::uint32_t dead_bytes = 0;

    bool operator==(const TextureDef& other) const {
        return name == other.name && width == other.width && height == other.height &&
               patches == other.patches && style == other.style;
    }
};

enum class ListLayout { doom, strife };

struct TextureList {
    std::vector<TextureDef> textures;
    ListLayout layout = ListLayout::doom;

    bool operator==(const TextureList&) const = default;
};

// A count that is larger than the lump gives the names that are there.
std::vector<LumpName> read_pnames(ByteReader in);
TextureList read_texture_list(ByteReader in, std::span<const LumpName> pnames);

// A PNAMES that grows by the patches of the lists that are written through it.
class PatchNames {
public:
    explicit PatchNames(std::vector<LumpName> start = {});

    const std::vector<LumpName>& names() const { return names_; }
    // Throws past max_table_size.
    int index_of(LumpName patch);
    Bytes write() const;

private:
    std::vector<LumpName> names_;
    NameMap<int> indexes_;
};

// Throws if a placement has no patch.
Bytes write_texture_list(const TextureList& list, PatchNames& pnames);

} // namespace mw::doom
