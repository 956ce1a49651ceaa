#include "lint/rules/build_add_on/checks.hpp"

#include "archive/zip/layout.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "sound/sound_format.hpp"
#include "target/buildeng/media_formats.hpp"
#include "target/mount_rules.hpp"
#include "voxel/kvx.hpp"

#include <algorithm>
#include <array>

namespace mw::lint {
namespace {

using script::FileUse;

const Rule format_not_read{
    "format-not-read", Severity::warning,
    "A sound, piece of music, picture or model is in a form that the target cannot read.",
    "The game runs on without it. The ports go by a file's contents, so its extension does not "
    "matter. EDuke32 plays VOC, WAV, Ogg Vorbis, FLAC, tracker modules and, as music, MIDI; it "
    "draws PNG, JPEG, GIF, BMP, PCX and TGA, and MD2 and MD3 models. Convert the file."};

const Rule zip_not_read{
    "zip-not-read", Severity::error, "The target cannot read a ZIP as it was written.",
    "All Build ports but Raze take an entry's size and method from the header before it, and know "
    "only Deflate. They say nothing, and the files are missing or empty. Zip it again, as `grptool "
    "pack` does."};

constexpr const Rule* rules_of_contents[] = {&format_not_read, &zip_not_read};

constexpr std::size_t shortest_sound = 16;

bool is_text(std::string_view start) {
    return std::ranges::all_of(start, [](char c) {
        return (c >= ' ' && c <= '~') || c == '\t' || c == '\r' || c == '\n';
    });
}

// What the file plainly is: "in MP3 format", "text". Nothing if that cannot be told.
std::string recognised_as(const Blob& start) {
    if (start.bytes().size() < shortest_sound)
        return start.bytes().empty() ? "empty" : "too short";
    if (const auto image = read_image_header(start.bytes()))
        return fmt::format("a {} picture", image->format);
    if (const SoundFormat sound = sound_format(start.bytes()); sound != SoundFormat::unknown)
        return fmt::format("in {} format", name_of(sound));
    // Some tracker modules start with as much text, but on one line.
    return is_text(start.text()) && start.text().find('\n') != std::string_view::npos ? "text" : "";
}

bool plays(const MediaFormats& port, SoundFormat format, FileUse use) {
    switch (format) {
    case SoundFormat::voc:
    case SoundFormat::wav:
        return true;
    case SoundFormat::midi:
        return use == FileUse::music || port.plays_mp3_opus_and_mus;
    case SoundFormat::vorbis:
        return port.plays_vorbis;
    case SoundFormat::flac:
    case SoundFormat::xa:
        return port.plays_flac;
    case SoundFormat::unknown:
        return false;
    default:
        return port.plays_mp3_opus_and_mus;
    }
}

bool draws(const MediaFormats& port, const Blob& start) {
    const auto image = read_image_header(start.bytes());
    if (!image) // A TGA or an ART file has no signature, and may start as a sound does.
        return sound_format(start.bytes()) == SoundFormat::doom_sound;
    constexpr std::string_view formats[] = {"PNG", "JPEG", "GIF", "BMP", "PCX", "TGA", "DDS"};
    return std::ranges::count(formats, image->format) > 0 ||
           (port.draws_webp && image->format == "WebP");
}

// Nothing if the port reads it, or may.
std::string why_unread(const script::Reference& named, const Blob& start,
                       const MediaFormats& port) {
    if (named.use == FileUse::picture)
        return draws(port, start) ? "" : recognised_as(start);
    if (named.use != FileUse::model)
        return plays(port, sound_format(start.bytes()), named.use) ? "" : recognised_as(start);
    const auto is_voxels = [&](const char* end) { return has_extension(named.name, end); };
    if (start.text().starts_with("IDP2") || start.text().starts_with("IDP3") ||
        port.reads_any_model || std::ranges::any_of(std::array{".kvx", ".kv6", ".vox"}, is_voxels))
        return "";
    return "neither an MD2 nor an MD3 model";
}

void check_formats(AddOnCheck& check) {
    const build::Mod& mod = check.mod;
    std::unordered_set<Name> seen;
    for (const script::Reference& named : check.named) {
        const Entry* entry = mod.own().find(named.file->name());
        if (entry == nullptr ||
            (named.use == FileUse::other && !has_extension(entry->name, ".kvx")) ||
            !seen.emplace(entry->name).second)
            continue;
        try {
            if (has_extension(entry->name, ".kvx")) {
                voxel::read_kvx(mod.own().read(*entry));
                continue;
            }
            const std::string what =
                why_unread(named, mod.own().read_start(*entry, sound_header_size),
                           media_formats(mod.target()));
            constexpr std::string_view verbs[] = {"", "play as a sound", "play as music", "draw",
                                                  "load"};
            if (!what.empty())
                check.findings.push_back(
                    {&format_not_read,
                     mod.own().origin(*entry),
                     fmt::format("it is {}, which {} cannot {}; convert it", what,
                                 mod.target().title, verbs[static_cast<int>(named.use)]),
                     {object("file", entry->name)}});
        } catch (const Error& error) {
            check.findings.push_back(unreadable(error));
        }
    }
}

void check_zip(const Archive& zip, const Target& target, Findings& findings) {
    const ZipLayout layout = read_zip_layout(read_file(zip.path()));
    const auto report = [&](std::string_view kind, const std::string& fault) {
        findings.push_back(
            {&zip_not_read,
             {zip.path().string()},
             fmt::format("{}, which {} cannot read; zip it again with `grptool pack`", fault,
                         target.title),
             {object("zip", kind)}});
    };
    const auto report_entries = [&](std::span<const std::string> names, std::string_view kind,
                                    std::string_view how) {
        if (!names.empty())
            report(kind, fmt::format("it holds {} {}", listed(names, 3), how));
    };
    if (layout.has_prefix)
        report("prefix", "it is a ZIP with other bytes before its first entry");
    if (layout.has_zip64_directory)
        report("directory", "it has a ZIP64 directory");
    report_entries(layout.streamed, "streamed", "in streamed form, with the sizes after the data");
    report_entries(layout.zip64, "zip64", "with ZIP64 sizes");
    report_entries(layout.not_deflated, "method", "in another compression than Deflate");
}

} // namespace

constinit const RuleGroup content_rules{"Build add-ons: contents", rules_of_contents};

void check_contents(AddOnCheck& check) {
    check_formats(check);
    const build::Mod& mod = check.mod;
    const MountRules& rules = mount_rules(mod.target());
    std::vector<Archive> archives(mod.inner_archives().begin(), mod.inner_archives().end());
    archives.push_back(mod.own());
    for (const Archive& archive : archives) {
        try {
            if (archive.kind() == ArchiveKind::zip && rules.reads_zip && !rules.reads_any_zip)
                check_zip(archive, mod.target(), check.findings);
        } catch (const Error& error) {
            check.findings.push_back(unreadable(error));
        }
    }
}

} // namespace mw::lint
