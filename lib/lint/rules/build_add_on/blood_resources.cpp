#include "lint/rules/build_add_on/checks.hpp"

#include "base/byte_reader.hpp"
#include "base/severity.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

const Rule resource_refused{
    "resource-refused", Severity::error, "Blood cannot use a sequence, weapon animation or table.",
    "It quits on a SEQ of another version than 3, and reads past the end of a resource that is "
    "shorter than its header says. Save the file again from an editor for Blood 1.x."};
const Rule resource_missing{
    "resource-missing", Severity::error, "Blood needs a resource that is not there.",
    "An add-on's BLOOD.RFF takes the place of the game's, so it must hold every palette, table and "
    "weapon animation, or Blood quits as it starts. It is a warning for the samples of a sound, "
    "which is then silent, and for a file that rffdefineid names."};

constexpr const Rule* rules_of_resources[] = {&resource_refused, &resource_missing};

constexpr int weapon_animations = 125;
constexpr std::string_view needed_by_name =
    "BLOOD.PAL WATER.PAL BEAST.PAL SEWER.PAL INVULN1.PAL NORMAL.PLU SATURATE.PLU BEAST.PLU "
    "TOMMY.PLU SPIDER3.PLU GRAY.PLU GRAYISH.PLU SPIDER1.PLU SPIDER2.PLU FLAME.PLU COLD.PLU P1.PLU "
    "P2.PLU P3.PLU P4.PLU TRANS.TLU";

// Each says what is wrong with a file, or nothing.

std::string lacking_frames(const ByteReader& in, std::int64_t frames, std::size_t header_size,
                           std::size_t frame_size) {
    const auto room = static_cast<std::int64_t>((in.size() - header_size) / frame_size);
    return frames <= room ? ""
                          : fmt::format("it says that it has {} frames and holds {}", frames, room);
}

std::string fault_of_seq(ByteReader in) {
    constexpr std::size_t header_size = 16;
    if (in.size() < header_size || !in.accept("SEQ\x1A"))
        return "it does not start as a sequence does";
    if (const int version = in.u16() >> 8; version != 3)
        return fmt::format("it is a sequence of version {}, not 3", version);
    return lacking_frames(in, in.i16(), header_size, 8);
}

std::string fault_of_qav(const ByteReader& in) {
    constexpr std::size_t header_size = 36;
    return in.size() < header_size ? "it is shorter than a weapon animation's header"
                                   : lacking_frames(in, in.at(8).i32(), header_size, 204);
}

class ResourceCheck {
public:
    explicit ResourceCheck(AddOnCheck& check) : mod_(check.mod), check_(check) {}

    void check_file(const ArchivedFile& file) {
        std::string fault;
        if (has_extension(file.name(), ".seq"))
            fault = fault_of_seq(file.read());
        else if (has_extension(file.name(), ".qav"))
            fault = fault_of_qav(file.read());
        else if (has_extension(file.name(), ".sfx"))
            check_samples(file);
        if (!fault.empty())
            check_.findings.push_back({&resource_refused,
                                       file.origin(),
                                       fault + ", so Blood cannot play it",
                                       {object("file", file.name())}});
    }

    // Of an RFF that stands in for BLOOD.RFF.
    void check_whole_set(const Archive& rff) {
        std::vector<std::string> missing;
        for (const std::string_view name : split_words(needed_by_name))
            if (!mod_.files().find(name))
                missing.emplace_back(name);
        for (int id = 0; id < weapon_animations; ++id)
            if (!mod_.resources().find("QAV", id))
                missing.push_back(fmt::format("QAV {}", id));
        if (missing.empty())
            return;
        Finding finding{.rule = &resource_missing,
                        .origin = {rff.path().string()},
                        .message = fmt::format("it takes the place of BLOOD.RFF and lacks {}, so "
                                               "Blood quits as it starts",
                                               listed(missing, 5)),
                        .lists_faults = true};
        for (const std::string& name : missing)
            finding.objects.push_back(object("file", name));
        check_.findings.push_back(std::move(finding));
    }

    void check_defined_ids() {
        for (const script::def::ResourceId& given : mod_.definitions().resource_ids) {
            if (const auto file = mod_.files().find(script::tidy_path(given.name))) {
                check_.used.emplace(file->name());
                continue;
            }
            Finding finding = mod_.definitions().sources.finding(
                resource_missing, given.place,
                fmt::format("there is no file {}, so number {} is given to nothing", given.name,
                            given.id));
            finding.severity = warning_if(mod_.has_game());
            finding.objects = {object("file", given.name)};
            check_.findings.push_back(std::move(finding));
        }
    }

private:
    void check_samples(const ArchivedFile& sound) {
        constexpr std::size_t name_offset = 20;
        const Blob file = sound.read();
        ByteReader in = ByteReader(file).at(name_offset);
        const std::string samples = in.name(in.remaining()) + ".RAW";
        if (samples != ".RAW" && !mod_.files().find(samples) && mod_.resources().knows_all("RAW"))
            check_.findings.push_back(
                {&resource_missing,
                 sound.origin(),
                 fmt::format("there is no {}, which holds its samples, so it is silent", samples),
                 {object("file", samples)},
                 Severity::warning});
    }

    const build::Mod& mod_;
    AddOnCheck& check_;
};

} // namespace

constinit const RuleGroup blood_resource_rules{"Blood: resources", rules_of_resources};

void check_blood_resources(AddOnCheck& check) {
    const build::Mod& mod = check.mod;
    if (&build_game(mod.target()) != &blood_game)
        return;
    ResourceCheck resources(check);
    resources.check_defined_ids();
    if (const std::optional<Archive>& rff = mod.own_blood_rff())
        resources.check_whole_set(*rff);
    std::vector<Archive> archives(mod.inner_archives().begin(), mod.inner_archives().end());
    archives.push_back(mod.own());
    for (const Archive& archive : archives)
        for (const Entry& entry : archive.entries()) {
            try {
                resources.check_file({archive, &entry});
            } catch (const Error& error) {
                check.findings.push_back(unreadable(error));
            }
        }
}

} // namespace mw::lint
