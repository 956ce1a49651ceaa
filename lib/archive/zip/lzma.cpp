#include "archive/zip/lzma.hpp"

#include "archive/zip.hpp"

#include <lzma.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace mw {
namespace {

class LzmaDecoder {
public:
    explicit LzmaDecoder(const Origin& origin) : origin_(origin) {}
    LzmaDecoder(const LzmaDecoder&) = delete;
    LzmaDecoder& operator=(const LzmaDecoder&) = delete;
    ~LzmaDecoder() { lzma_end(&stream); }

    lzma_stream stream{};

    void check(lzma_ret result) const {
        if (result == LZMA_MEM_ERROR || result == LZMA_MEMLIMIT_ERROR)
            fail(origin_, "cannot unpack: its dictionary is too large");
        if (result != LZMA_OK && result != LZMA_STREAM_END)
            fail(origin_, "damaged: its LZMA data is not valid");
    }

    void feed(ByteView piece) {
        stream.next_in = piece.data();
        stream.avail_in = piece.size();
    }

    void run(const ByteSource& packed, std::uint64_t size, const ByteSink& sink) {
        std::array<std::uint8_t, 64 << 10> buffer;
        for (lzma_ret result = LZMA_OK; result == LZMA_OK && stream.total_out < size;) {
            if (stream.avail_in == 0)
                feed(packed());
            stream.next_out = buffer.data();
            stream.avail_out = std::min<std::uint64_t>(buffer.size(), size - stream.total_out);
            check(result = lzma_code(&stream, LZMA_RUN));
            sink({buffer.data(), stream.next_out});
        }
    }

private:
    const Origin& origin_;
};

} // namespace

void unpack_lzma(const ByteSource& packed, std::uint64_t size, const ByteSink& sink,
                 const Origin& origin) {
    constexpr std::size_t properties_at = 4;
    constexpr std::size_t properties_size = 5;
    LzmaDecoder decoder(origin);
    const ByteView first = packed();
    if (first.size() < properties_at + properties_size)
        decoder.check(LZMA_DATA_ERROR);

    lzma_filter filters[] = {{LZMA_FILTER_LZMA1, nullptr}, {LZMA_VLI_UNKNOWN, nullptr}};
    decoder.check(lzma_properties_decode(filters, nullptr, &first[properties_at], properties_size));
    const std::unique_ptr<lzma_options_lzma, decltype(&std::free)> options(
        static_cast<lzma_options_lzma*>(filters[0].options), std::free);
    // No match reaches back further than the entry is long, whatever dictionary it asks for.
    options->dict_size = std::min<std::uint64_t>(options->dict_size, size);
    decoder.check(options->dict_size > max_unzipped_size
                      ? LZMA_MEMLIMIT_ERROR
                      : lzma_raw_decoder(&decoder.stream, filters));
    decoder.feed(first.subspan(properties_at + properties_size));
    decoder.run(packed, size, sink);
}

void unpack_xz(const ByteSource& packed, std::uint64_t size, const ByteSink& sink,
               const Origin& origin) {
    LzmaDecoder decoder(origin);
    decoder.check(lzma_stream_decoder(&decoder.stream, max_unzipped_size, 0));
    decoder.run(packed, size, sink);
}

Bytes pack_xz(ByteView bytes) {
    constexpr std::uint32_t quick_preset = 2;
    Bytes packed(lzma_stream_buffer_bound(bytes.size()));
    std::size_t size = 0;
    if (lzma_easy_buffer_encode(quick_preset, LZMA_CHECK_CRC32, nullptr, bytes.data(), bytes.size(),
                                packed.data(), &size, packed.size()) != LZMA_OK)
        fail("there is not enough memory to compress {} bytes", bytes.size());
    packed.resize(size);
    return packed;
}

} // namespace mw
