#include "archive/rules.hpp"

namespace mw {

const Rule archives_differ{
    "archives-differ", Severity::error, "Two archives hold different files.",
    "Letter case, the order of entries and the kind of archive do not count."};

const Rule broken_link{
    "broken-link", Severity::error, "A link in a folder leads nowhere.",
    "The file that it stands for is missing, so it cannot be checked, packed or loaded. Fix the "
    "link, or delete it."};

const Rule dropped_from_output{
    "dropped-from-output", Severity::note, "A rebuilt file no longer holds something.",
    "The file that was replaced had entries, tiles or walls whose sources are gone. That is as it "
    "should be if you deleted or renamed them."};

const Rule entry_renamed{
    "entry-renamed", Severity::note, "An entry was written under another name.",
    "Its own name is that of a later entry, would leave the output folder, or is one that Windows "
    "refuses."};

const Rule file_skipped{
    "file-skipped", Severity::warning, "Something in a folder was not read.",
    "It is a pipe or a device, or a link to a folder that lies above it or that another link "
    "already leads to. Delete it, or put a copy in its place."};

const Rule lfs_pointer{
    "lfs-pointer", Severity::error, "A file is a Git LFS pointer.",
    "It is a few lines of text that stand for the real file, which was never fetched. Run `git lfs "
    "pull`, or in a GitHub workflow give the checkout `lfs: true`."};

const Rule link_leaves_folder{
    "link-leaves-folder", Severity::error, "A link leads out of the folder that is packed.",
    "The archive would publish a file from elsewhere on the disk. Pass --follow-links if that is "
    "meant; otherwise delete the link or ignore it."};

const Rule name_too_long{"name-too-long", Severity::error, "A name does not fit in a GRP.",
                         "A GRP holds 12 characters of a name, the extension included. Rename the "
                         "file, or pack a ZIP."};

const Rule names_collide{"names-collide", Severity::error, "Two files would have one name.",
                         "The games ignore letter case, and a GRP has no folders, so one of the "
                         "files could never be loaded. Rename or ignore one."};

namespace {

constexpr const Rule* archive_rule_list[] = {
    &broken_link,   &file_skipped,        &lfs_pointer,   &link_leaves_folder, &name_too_long,
    &names_collide, &dropped_from_output, &entry_renamed, &archives_differ};

} // namespace

constinit const RuleGroup archive_rules{"Folders and archives", archive_rule_list};

} // namespace mw
