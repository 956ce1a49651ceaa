#include "voxel/model_file.hpp"

#include "base/name.hpp"
#include "voxel/kv6.hpp"
#include "voxel/slab6_vox.hpp"
#include "voxel/slabs.hpp"

namespace mw::voxel {
namespace {

// A KVX has the length of a SLAB6 VOX only by chance, so with neither magic the name comes first.
Format format_of(const Blob& file) {
    if (file.text().starts_with(magica_magic))
        return Format::magica;
    if (file.text().starts_with(kv6_magic))
        return Format::kv6;
    const Format by_length = is_slab6_vox(file.bytes()) ? Format::slab6 : Format::kvx;
    const Format named = format_named_by(file.origin().name()).value_or(by_length);
    return named == Format::magica ? Format::slab6 : named;
}

} // namespace

std::optional<Format> format_named_by(std::string_view file_name) {
    for (const Format format : {Format::kvx, Format::kv6, Format::magica})
        if (has_extension(file_name, info_of(format).extension))
            return format;
    return std::nullopt;
}

Bytes write_model(const Model& model, Format format) {
    switch (format) {
    case Format::kv6:
        return write_kv6(model);
    case Format::magica:
        return write_magica(model);
    case Format::slab6:
        return write_slab6_vox(model);
    case Format::kvx:
        break;
    }
    return write_kvx(kvx_of(model));
}

ModelFile::ModelFile(Blob file, const GameColours* game)
    : blob_(std::move(file)), format_(format_of(blob_)) {
    switch (format_) {
    case Format::kvx:
        kvx_ = read_kvx(blob_);
        break;
    case Format::magica:
        scene_ = read_magica(blob_);
        break;
    case Format::slab6:
        model_ = read_slab6_vox(blob_);
        break;
    case Format::kv6:
        Kv6 kv6 = read_kv6(blob_, game);
        model_ = std::move(kv6.model);
        has_palette_ = kv6.has_palette;
        exact_colours_ = kv6.exact_colours;
        break;
    }
}

Model ModelFile::model() const {
    if (kvx_)
        return model_of(kvx_->levels.front(), kvx_->palette);
    return scene_ ? model_of(*scene_) : model_;
}

} // namespace mw::voxel
