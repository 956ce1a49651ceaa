#include "sound/sound_format.hpp"

#include <algorithm>

namespace mw {
namespace {

using namespace std::string_view_literals;

// A file of that format starts with `magic`, and has `further` at `offset`.
struct Signature {
    SoundFormat format;
    std::string_view magic;
    std::size_t offset = 0;
    std::string_view further;
};

constexpr Signature signatures[] = {
    {SoundFormat::voc, "Crea"},
    {SoundFormat::wav, "RIFF", 8, "WAVE"},
    {SoundFormat::xa, "RIFF", 8, "CDXA"},
    {SoundFormat::opus, "OggS", 28, "OpusHead"},
    {SoundFormat::vorbis, "OggS"},
    {SoundFormat::flac, "fLaC"},
    {SoundFormat::mp3, "ID3"},
    {SoundFormat::mp3, "\xFF\xFB"},
    {SoundFormat::mp3, "\xFF\xFA"},
    {SoundFormat::mp3, "\xFF\xF3"},
    {SoundFormat::mp3, "\xFF\xF2"},
    {SoundFormat::midi, "MThd"},
    {SoundFormat::mus, "MUS\x1A"},
    {SoundFormat::doom_sound, "\3\0"sv},
};

} // namespace

SoundFormat sound_format(ByteView start) {
    const std::string_view text = text_of(start);
    for (const Signature& signature : signatures)
        if (text.starts_with(signature.magic) && text.size() >= signature.offset &&
            text.substr(signature.offset).starts_with(signature.further))
            return signature.format;
    return SoundFormat::unknown;
}

bool is_tracker_module(ByteView file) {
    constexpr std::size_t mod_tag = 1080;
    constexpr std::pair<std::size_t, std::string_view> marks[] = {
        {0, "IMPM"},       {0, "Extended Module"}, {44, "SCRM"},         {mod_tag, "M.K."},
        {mod_tag, "M!K!"}, {mod_tag, "FLT"},       {mod_tag + 1, "CHN"}, {mod_tag + 2, "CH"}};
    return std::ranges::any_of(marks, [&](const auto& mark) {
        return file.size() > mark.first &&
               text_of(file).substr(mark.first).starts_with(mark.second);
    });
}

std::string_view name_of(SoundFormat format) {
    constexpr std::string_view names[] = {"unknown", "VOC", "WAV",  "XA",  "Ogg Vorbis",  "Opus",
                                          "FLAC",    "MP3", "MIDI", "MUS", "Doom's sound"};
    return names[static_cast<int>(format)];
}

std::string_view extension_of(SoundFormat format) {
    constexpr std::string_view endings[] = {"",      ".voc", ".wav", ".xa",  ".ogg", ".opus",
                                            ".flac", ".mp3", ".mid", ".mus", ""};
    return endings[static_cast<int>(format)];
}

} // namespace mw
