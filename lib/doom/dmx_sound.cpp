#include "doom/dmx_sound.hpp"

#include "base/byte_writer.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw::doom {

Bytes sound_from_wav(ByteReader in) {
    constexpr int pcm = 1;
    if (!in.accept("RIFF") || !in.at(8).accept("WAVE"))
        in.fail("not a WAV");
    in.skip(8);
    std::uint16_t format = 0;
    std::uint16_t channels = 0;
    std::uint32_t rate = 0;
    std::uint16_t bits = 0;
    while (!in.accept("data")) {
        const bool is_format = text_of(in.take(4)) == "fmt ";
        const std::size_t size = in.u32();
        if (ByteReader chunk = in.section(size + size % 2); is_format) {
            chunk.read_into(std::tie(format, channels, rate));
            chunk.skip(6);
            bits = chunk.u16();
        }
    }
    if (format != pcm || channels == 0 || (bits != 8 && bits != 16) || rate > UINT16_MAX)
        in.fail("only a plain WAV of 8 or 16 bits and under 65,536 Hz can become a Doom sound");

    const std::size_t claimed = in.u32();
    const std::size_t count = std::min(claimed, in.remaining()) / (channels * bits / 8);
    ByteWriter out;
    out.u16(3);
    out.u16(rate);
    out.u32(count);
    for (std::size_t sample = 0; sample < count; ++sample) {
        int sum = 0;
        for (int channel = 0; channel < channels; ++channel)
            sum += bits == 8 ? in.u8() : (in.i16() >> 8) + 128;
        out.u8(sum / channels);
    }
    return out.finish();
}

Bytes speaker_sound_from_text(const Blob& file) {
    const std::vector<std::string_view> words = split_words(bounded_text(file), " \t\r\n");
    ByteWriter out;
    out.u16(0);
    out.u16(at_most(UINT16_MAX, words.size(), "notes", file.origin()));
    for (const std::string_view word : words) {
        const auto note = parse_number<std::uint8_t>(word);
        if (!note)
            fail(file.origin(), "expected a note from 0 to 255 but found {}", word);
        out.u8(*note);
    }
    return out.finish();
}

} // namespace mw::doom
