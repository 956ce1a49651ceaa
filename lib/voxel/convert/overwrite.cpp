#include "voxel/convert/overwrite.hpp"

#include "base/name.hpp"

#include <algorithm>

namespace mw::voxel {
namespace {

bool is_as_we_write_it(const ModelFile& file) {
    Bytes again;
    try {
        again = write_model(file.model(), file.format());
    } catch (const Error&) {
        return false; // It holds more than we can write.
    }
    // A KV6's voxels have 8 bits a channel, and come back with the 6 of its palette.
    const int inexact_bits = file.format() == Format::kv6 ? 2 : 0;
    const auto exact_part = [&](std::uint8_t byte) { return byte >> inexact_bits; };
    return std::ranges::equal(again, file.blob().bytes(), {}, exact_part, exact_part);
}

bool is_named_after(const Blob& source, const Path& path) {
    const std::string source_name = Path(source.origin().name()).generic_string();
    return equal_ignoring_case(stem_of(source_name), path.stem().string());
}

} // namespace

Loss loss_of_model(Format format, ByteView bytes, const Blob* source) {
    return [=](const Path& path) -> std::string {
        const Blob old = read_file(path);
        if (old.text() == text_of(bytes) || (source != nullptr && old.text() == source->text()))
            return {};
        const ModelFile file(old);
        if (file.format() != format)
            return fmt::format("it is a {} file, and the output a {} one",
                               info_of(file.format()).title, info_of(format).title);
        if (format == Format::kvx && source != nullptr && is_named_after(*source, path))
            return {};
        return is_as_we_write_it(file) ? "" : "another program saved it, so it may hold edits";
    };
}

} // namespace mw::voxel
