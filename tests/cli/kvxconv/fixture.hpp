#pragma once

#include "voxel/model_file.hpp"
#include "voxel/slabs.hpp"

#include "support/expect.hpp"
#include "support/run.hpp"
#include "support/voxel_models.hpp"

namespace mw::test {

// A folder that holds arms.kvx and game.pal.
class Kvxconv : public testing::Test {
protected:
    Kvxconv() {
        write_model("arms.kvx", three_arms());
        folder.write("game.pal", write_rgb_palette(voxel_palette()));
    }

    void write_model(const Path& name, const voxel::Model& model) const {
        folder.write(name,
                     name.extension() == ".vox" ? write_magica(model) : write_kvx(kvx_of(model)));
    }
    voxel::Model read_model(const Path& name) const {
        return voxel::ModelFile(read_file(folder / name)).model();
    }

    Outcome kvxconv(const std::vector<std::string>& arguments) const {
        return run(folder, "kvxconv", arguments);
    }
    std::vector<std::string> rules(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--format", "json"});
        return kvxconv(arguments).rules();
    }

    // Runs a command that must succeed, with an output added, and gives the model that it made.
    voxel::Model made_by(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"-o", "made.kvx"});
        const Outcome outcome = kvxconv(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome;
        return read_model("made.kvx");
    }

    Scratch folder;
};

} // namespace mw::test
