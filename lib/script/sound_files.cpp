#include "script/sound_files.hpp"

#include "target/buildeng/media_formats.hpp"

namespace mw::script {
namespace {

// BANG.VOC gives way to BANG_VOC.OGG, and GRABBAG.MID also to GRABBAG.OGG.
std::optional<FoundFile> find_replacement(FileSearch& search, std::string_view name, FileUse use) {
    const std::string stem(without_extension(name));
    std::string whole(name);
    if (stem.size() < whole.size())
        whole[stem.size()] = '_';
    std::vector<std::string> starts{whole};
    if (use == FileUse::music)
        starts.insert(starts.end(), {stem, "music/" + whole, "music/" + stem});
    for (const std::string& start : starts)
        for (const char* extension : {".flac", ".ogg"})
            if (auto file = search.find(start + extension))
                return file;
    return std::nullopt;
}

} // namespace

std::optional<FoundFile> refer_to_sound(Sources& sources, std::string_view name, Place place,
                                        FileUse use, const Target& target) {
    const auto replacement = media_formats(target).seeks_replacements
                                 ? find_replacement(sources.search(), name, use)
                                 : std::nullopt;
    if (!replacement)
        return sources.refer(name, place, Severity::warning, use);
    if (sources.search().find(name)) // Other ports play it.
        sources.refer(name, place, Severity::warning);
    return sources.refer(replacement->name(), place, Severity::warning, use);
}

} // namespace mw::script
