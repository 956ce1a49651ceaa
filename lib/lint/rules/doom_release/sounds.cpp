#include "lint/rules/doom_release/checks.hpp"

#include "base/byte_reader.hpp"
#include "doom/level_number.hpp"
#include "sound/sound_format.hpp"
#include "target/doom/levels.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr Rule sound_rate_zero{"sound-rate-zero", Severity::error, "A sound's sample rate is 0.",
                               "Vanilla and Woof crash on playing it. Convert the sound again."};

constexpr Rule audio_unplayable{
    "audio-unplayable", Severity::warning, "The target plays a sound or a track as silence.",
    "Vanilla plays sounds in Doom's format, and music in MUS or MIDI. The ports add WAV, Ogg, "
    "FLAC, "
    "MP3 and tracker modules. Convert it. An empty lump counts as silent on purpose."};

constexpr Rule level_music_missing{
    "level-music-missing", Severity::error, "The track that the game plays on a map is not loaded.",
    "Vanilla quits on loading the map. The ports play it in silence, which is a warning. Add the "
    "lump."};

void check_sound(ReleaseCheck& check, const Lump& lump) {
    constexpr std::size_t header_bytes = 8;
    const SoundFormat format = sound_format(lump.head());
    if (lump.size() <= header_bytes)
        return;
    if (format != SoundFormat::doom_sound) {
        if (format == SoundFormat::unknown || !check.rules.release.plays_sampled_formats)
            check.report(audio_unplayable, lump,
                         "the format of {} is {}, so it is silent in {}; convert it to Doom's",
                         lump.name, name_of(format), check.target.title);
        return;
    }
    ByteReader in = ByteReader(lump.head()).at(2);
    const int rate = in.u16();
    const std::size_t samples = in.u32();
    if (samples > lump.size() - header_bytes) {
        check.report(audio_unplayable, lump,
                     "{} claims {} samples and has {}, so it is silent in {}; convert it again",
                     lump.name, samples, lump.size() - header_bytes, check.target.title);
    } else if (constexpr std::size_t most_unplayed = 48; rate == 0 && samples > most_unplayed) {
        const Quits quits = check.rules.quits_on.zero_sample_rate;
        check
            .report(sound_rate_zero, lump,
                    "{} has a sample rate of 0, so {} crashes on playing it; convert it again",
                    lump.name, who_quits(quits, check.target))
            .severity = severity_of(quits);
    }
}

void check_track(ReleaseCheck& check, const Lump& lump) {
    const SoundFormat format = sound_format(lump.head());
    if (lump.size() == 0 || format == SoundFormat::mus || format == SoundFormat::midi)
        return;
    const bool is_known = format == SoundFormat::unknown ? is_tracker_module(lump.read().bytes())
                                                         : format != SoundFormat::doom_sound;
    if (!is_known || !check.rules.release.plays_sampled_formats)
        check.report(audio_unplayable, lump,
                     "{} is not music that {} plays, so it is silent; convert it to MIDI",
                     lump.name, check.target.title);
}

void check_level_music(ReleaseCheck& check, const FoundMap& found) {
    const std::optional<LevelNumber> level = level_number(found.name);
    const LevelEntry* entry = check.mod.map_info().entry(found.name);
    if (!level || (entry != nullptr && entry->names.contains("music")))
        return;
    const std::string usual = usual_music(check.mod.game(), level->episode.value_or(0), level->map);
    if (usual.empty() ||
        check.mod.patches().music_name(usual) != usual) // The patch's fault, if any.
        return;
    const std::string track = "D_" + usual;
    if (global_lump(check.mod.wads(), std::string_view(track)) != nullptr)
        return;
    const bool quits = check.rules.quits_on.missing_music;
    check.findings.push_back(
        {&level_music_missing,
         found.origin,
         fmt::format("its music {} is not loaded, so {} {}; add the lump", track,
                     check.target.title, quits ? "quits" : "plays none"),
         {object("lump", track)},
         error_if(quits)});
}

struct AudioNames {
    NameSet sounds;
    NameSet tracks;
};

AudioNames audio_names(const Mod& mod) {
    AudioNames names;
    for (const auto& [number, name] : mod.patches().info.sounds)
        names.sounds.insert(std::string_view("DS" + name));
    for (const std::string_view name : stock_music())
        names.tracks.insert(std::string_view("D_" + mod.patches().music_name(name)));
    for (const auto& [map, entry] : mod.map_info().entries)
        for (const auto& [key, named] : entry.names)
            if (named.use == NameUse::music)
                names.tracks.insert(named.written.text);
    return names;
}

void check_audio(ReleaseCheck& check) {
    if (!check.rules.release.takes_lumps_as_doom_does || !check.mod.game().reads_dehacked)
        return;
    const AudioNames names = audio_names(check.mod);
    for (const Lump* lump : check.own_global_lumps())
        if (names.sounds.contains(lump->name))
            check_sound(check, *lump);
        else if (names.tracks.contains(lump->name))
            check_track(check, *lump);
    if (std::ranges::any_of(check.mod.wads(), &Wad::is_iwad))
        for (const auto& [name, found] : check.own_maps)
            check_level_music(check, found);
}

constexpr const Rule* sound_rules[] = {&sound_rate_zero, &audio_unplayable, &level_music_missing};

} // namespace

const ReleaseChecks sound_checks{{"Doom releases: sounds and music", sound_rules}, check_audio};

} // namespace mw::doom
