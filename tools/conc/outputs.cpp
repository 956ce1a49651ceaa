#include "outputs.hpp"

namespace mw::conc {

void refuse_to_replace_input(const script::Sources& sources, const Path& output) {
    for (const script::Reference& reference : sources.references())
        if (reference.file && same_file(reference.file->origin().file, output))
            fail(Origin{output.string()}, "the script names this file, so it cannot be the output");
    for (const Origin& input : sources.files())
        refuse_to_replace(input.file, output);
}

} // namespace mw::conc
