#include "game/open_mods.hpp"

#include "archive/folder.hpp"
#include "archive/ignore_list.hpp"
#include "base/name.hpp"
#include "game/buildeng/mounting.hpp"
#include "game/buildeng/open_mods.hpp"
#include "game/doom/open_mods.hpp"
#include "game/doom/patches.hpp"

#include <algorithm>
#include <set>

namespace mw {
namespace {

// A folder's WADs are part of its Doom mods.
bool is_named_as_archive(const Entry& entry) {
    constexpr std::string_view extensions[] = {".grp", ".zip", ".pk3", ".ssi", ".rff", ".dat"};
    return std::ranges::any_of(extensions, [&](std::string_view extension) {
        return has_extension(entry.name, extension);
    });
}

class InputOpener {
public:
    explicit InputOpener(const ModOptions& options)
        : options_(options), base_(open_base(options)), build_(options) {}

    void add(const Path& path) {
        if (const std::optional<Archive> input = open(path))
            add(*input);
    }

    void add(const Archive& input) {
        result_.archives.push_back(input);
        sort_into(result_.mods, input);
        if (input.kind() != ArchiveKind::folder)
            return;
        for (const Entry& entry : input.entries())
            if (is_named_as_archive(entry) && !is_base(input.origin(entry).file))
                if (const auto inner = open(input.origin(entry).file);
                    inner && inner->kind() != ArchiveKind::loose_file)
                    sort_into(result_.inner, *inner);
    }

    void add_patch(const Path& path) {
        result_.archives.push_back(Archive::of_file(path));
        result_.mods.doom.push_back(doom::open_patch(path, options_));
    }

    OpenInputs finish() {
        if (!loose_maps_.empty())
            result_.mods.build.insert(result_.mods.build.begin(), build_.open_maps(loose_maps_));
        drop_repeats(result_.findings);
        return std::move(result_);
    }

private:
    bool is_base(const Path& path) const {
        return std::ranges::any_of(options_.base,
                                   [&](const Path& base) { return same_file(base, path); });
    }

    // Nothing if it is damaged, or has been opened before.
    std::optional<Archive> open(const Path& path) {
        if (!opened_.insert((path / "").lexically_normal().generic_string()).second)
            return std::nullopt;
        try {
            const Archive archive = Archive::open_any(path);
            if (archive.kind() != ArchiveKind::folder)
                return archive;
            Archive folder = without_ignored(archive, options_.ignore);
            append(result_.findings, skipped_files(folder));
            return folder;
        } catch (const Error& error) {
            result_.findings.push_back(unreadable(error));
            return std::nullopt;
        }
    }

    // Where the files say nothing, as a folder of pictures does, the user's options do.
    bool is_meant_for_build(const Archive& input) const {
        const bool has_pictures = std::ranges::any_of(
            input.entries(), [](const Entry& entry) { return has_extension(entry.name, ".png"); });
        return has_pictures && input.kind() != ArchiveKind::loose_file &&
               (options_.target != nullptr
                    ? options_.target->family == Family::build
                    : std::ranges::any_of(base_.archives(), [](const Archive& base) {
                          return build::holds_build_files(base, true);
                      }));
    }

    void sort_into(Mods& mods, const Archive& input) {
        const auto doom = doom::open_mods(input, base_, options_, result_.findings);
        const auto wolf = wolf::open_mods(input, base_, options_, result_.findings);
        mods.doom.insert(mods.doom.end(), doom.begin(), doom.end());
        mods.wolf.insert(mods.wolf.end(), wolf.begin(), wolf.end());
        const bool is_shared = !doom.empty() || !wolf.empty();
        if (!build::holds_build_files(input, is_shared) &&
            (is_shared || !is_meant_for_build(input)))
            return;
        if (input.kind() == ArchiveKind::loose_file)
            loose_maps_.push_back(input);
        else
            mods.build.push_back(build_.open(input, is_shared));
    }

    const ModOptions& options_;
    LoadOrder base_;
    build::ModOpener build_;
    std::set<std::string> opened_;
    std::vector<Archive> loose_maps_; // They share a mod, so that its base is loaded once.
    OpenInputs result_;
};

} // namespace

OpenInputs open_mods(std::span<const Path> inputs, const ModOptions& options) {
    const auto is_patch = [](const Path& path) {
        return doom::is_patch_file(path.filename().string()) && is_regular_file(path);
    };
    const bool are_all_patches = std::ranges::all_of(inputs, is_patch);
    // As on a port's command line, a patch goes with the files that it is named with.
    ModOptions patched = options;
    if (!are_all_patches)
        std::ranges::copy_if(inputs, back_inserter(patched.patches), is_patch);
    InputOpener opener(patched);
    for (const Path& path : inputs)
        if (!is_patch(path))
            opener.add(path);
        else if (are_all_patches)
            opener.add_patch(path);
    return opener.finish();
}

OpenInputs open_mods(const Archive& input, const ModOptions& options) {
    InputOpener opener(options);
    opener.add(input);
    return opener.finish();
}

MountedBase mount_base(const ModOptions& options) {
    const auto game = build::open_game(options);
    MountedBase base{options.target, game->base(), {}, game->file_findings()};
    if (base.target == nullptr)
        base.target = base.given.archives().front().kind() == ArchiveKind::wad
                          ? &choose_target(Family::doom, nullptr)
                          : &game->target();
    base.mounted = build::as_mounted(base.given, *base.target, base.findings);
    return base;
}

} // namespace mw
