#pragma once

#include "voxel/colours.hpp"
#include "voxel/kvx.hpp"
#include "voxel/magica.hpp"

namespace mw::voxel {

enum class Format { kvx, kv6, magica, slab6 };

struct FormatInfo {
    std::string_view name; // As --to takes it.
    std::string_view title;
    std::string_view extension;
};

// In the order of Format.
inline constexpr FormatInfo formats[] = {
    {"kvx", "KVX", ".kvx"},
    {"kv6", "KV6", ".kv6"},
    {"magica", "MagicaVoxel", ".vox"},
    {"slab6", "SLAB6 VOX", ".vox"},
};

inline const FormatInfo& info_of(Format format) {
    return formats[static_cast<int>(format)];
}

// By its extension; .vox gives MagicaVoxel.
std::optional<Format> format_named_by(std::string_view file_name);

// Throws if the format cannot hold it.
Bytes write_model(const Model& model, Format format);

// A file of any of the formats, told by its contents.
class ModelFile {
public:
    // `game`, if not null, is what a KV6's true colours are matched to. Throws if it is damaged.
    explicit ModelFile(Blob file, const GameColours* game = nullptr);

    const Blob& blob() const { return blob_; }
    Format format() const { return format_; }
    // Each is null unless the file is of that format.
    const Kvx* kvx() const { return kvx_ ? &*kvx_ : nullptr; }
    const MagicaScene* scene() const { return scene_ ? &*scene_ : nullptr; }
    // Whether its colours are indices into a palette that it stores or implies.
    bool has_palette() const { return has_palette_; }
    // Whether model() has the file's very colours.
    bool exact_colours() const { return exact_colours_; }

    Model model() const;

private:
    Blob blob_;
    Format format_;
    std::optional<Kvx> kvx_;
    std::optional<MagicaScene> scene_;
    Model model_; // For the other formats.
    bool has_palette_ = true;
    bool exact_colours_ = true;
};

} // namespace mw::voxel
