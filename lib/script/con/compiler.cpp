#include "script/con/compiler.hpp"

#include "script/con/arguments.hpp"
#include "script/con/declarations.hpp"
#include "script/con/dos_files.hpp"
#include "script/con/first_action.hpp"
#include "script/con/game_data.hpp"
#include "script/con/statements.hpp"

#include <algorithm>
#include <utility>

namespace mw::script::con {
namespace {

// Whether `form` acts inside a block and declares outside.
bool is_code_or_declaration(Form form) {
    return form >= Form::sprite_flags && form <= Form::ai;
}

class Compiler {
public:
    Compiler(Sources& sources, const ConDialect& dialect) : reader_{sources, dialect} {
        for (const Symbol& symbol : reader_.names.all()) {
            reader_.label_count += int(symbol.label.kinds != 0);
            reader_.variable_count += int(symbol.variable.has_value());
            reader_.array_count += int(symbol.array.has_value());
        }
        reader_.emit(0);
    }

    Program compile(std::span<const FileId> files) && {
        for (const FileId file : files)
            read_file(file);
        flow_.end_of_script();
        check_voxels(reader_.sources, reader_.program.voxels, reader_.target);
        if (reader_.dialect.is_classic())
            reader_.program.words[0] = reader_.address();
        measure();
        return std::move(reader_.program);
    }

private:
    void read_file(FileId file) {
        Scanner scanner(reader_.sources, file, reader_.dialect.is_classic());
        Scanner* const includer = std::exchange(reader_.in, &scanner);
        const Flow::Outer outer = flow_.enter_file();
        const std::size_t findings_before = reader_.sources.findings().size();
        if (reader_.dialect.descends_from_eduke32() && reader_.sources.has_byte_order_mark(file))
            reader_.sources.report(byte_order_mark, {file},
                                   "the file starts with a byte-order mark, which EDuke32 refuses; "
                                   "save it as UTF-8 without BOM");
        ++depth_;
        reader_.head = {};
        while (!reader_.sources.gave_up() && read_statement())
            reader_.recover();
        --depth_;
        flow_.leave_file(outer);
        // A mistake near the end of a file would otherwise be reported twice.
        if (reader_.dialect.has_dos_buffers &&
            !has_errors(std::span(reader_.sources.findings()).subspan(findings_before)))
            check_dos_file(reader_.sources, file, depth_);
        reader_.in = includer;
    }

    // False at the end of the file.
    bool read_statement() {
        std::string_view word = reader_.in->peek_word();
        if (word.empty())
            return false;
        const Symbol* symbol = reader_.names.find(word);
        if (symbol == nullptr || symbol->keyword == nullptr) {
            if (!reader_.dialect.descends_from_eduke32() && !is_classic_word(word)) {
                reader_.in->take(word); // What belongs in no word is a blank to it.
                return true;
            }
            word = reader_.unglue(word);
            symbol = reader_.names.find(word);
        }
        reader_.in->take(word);
        const std::string_view previous = std::exchange(reader_.head, word);
        const Keyword* keyword = symbol != nullptr ? symbol->keyword : nullptr;
        if (keyword == nullptr)
            keyword = guess_keyword(reader_, flow_, word, previous);

        const Instruction instruction{reader_.address(), reader_.in->place(word)};
        if (keyword == nullptr)
            return true;
        if (!is_known_to(reader_.dialect, *keyword))
            pass_over_foreign(*keyword);
        else if (is_code(*keyword, previous))
            read_watched_code(*keyword);
        else
            read_declaration(*keyword);
        // What a guessed keyword leaves unread on its line is part of the same mistake.
        reader_.abandoned |= reader_.quiet;
        if (reader_.address() > instruction.address && keyword->form != Form::include)
            record(instruction);
        return true;
    }

    bool is_code(const Keyword& keyword, std::string_view previous) {
        if (!is_code_or_declaration(keyword.form))
            return keyword.form <= Form::block_end && keyword.form != Form::setting &&
                   keyword.form != Form::top_setting;
        if (flow_.block() && keyword.form != Form::sprite_flags && follows_unclosed_block(previous))
            return false;
        return flow_.block().has_value();
    }

    // Inside a block, "state x" is a call. But if there is no x, and the line stands further left
    // than the one before, it was surely meant to declare x, after a block that lacks its end.
    bool follows_unclosed_block(std::string_view previous) {
        if (previous.empty() || !reader_.in->starts_line(reader_.head))
            return false;
        const std::string_view name = reader_.in->peek_name();
        const Symbol* symbol = reader_.names.find(name);
        if (name.empty() || is_numeric(name) || (symbol != nullptr && symbol->is_declared()))
            return false;
        const Block block = *flow_.block();
        const Sources& sources = reader_.sources;
        const int column = sources.column(reader_.in->place(reader_.head));
        if (column > sources.column(block.place) ||
            column >= sources.column(reader_.in->place(previous)) || reader_.lacks_include)
            return false;
        reader_.report(unclosed_block, reader_.head,
                       fmt::format("{} {} at line {} has no {}, so this is read as a use of {}, "
                                   "which is not defined",
                                   block.opener, block.name, sources.line(block.place),
                                   block.closer, name));
        flow_.drop_block();
        after_guess_ = true;
        return true;
    }

    void read_watched_code(const Keyword& keyword) {
        first_action_.see(reader_, flow_, keyword);
        read_code(reader_, flow_, keyword);
    }

    // Keeps the shape of the code around a keyword that the dialect lacks.
    void pass_over_foreign(const Keyword& keyword) {
        if (keyword.form == Form::test || keyword.form == Form::loop ||
            keyword.form == Form::for_loop)
            return flow_.open_branch(Flow::Kind::test);
        if (keyword.form == Form::block_end)
            flow_.drop_block();
        else if (keyword.form >= Form::new_state && keyword.form <= Form::event)
            flow_.open_block({reader_.head, "", "enda", reader_.in->place(reader_.head), true});
        else if (keyword.shape.ends_with('l') || keyword.form == Form::requote ||
                 (keyword.form >= Form::volume_name && keyword.form <= Form::quote))
            reader_.in->take_line();
        flow_.end_statement();
    }

    void read_declaration(const Keyword& keyword) {
        // A comment may stand between a test and its branch, though not after an else.
        if (keyword.is_comment() && flow_.awaits_test_branch())
            return skip_comment(keyword);
        flow_.begin_declaration(keyword);
        if (keyword.is_comment())
            skip_comment(keyword);
        else
            declare(keyword);
        flow_.end_statement();
    }

    void skip_comment(const Keyword& keyword) const {
        if (keyword.form == Form::line_comment)
            reader_.in->take_line();
        else
            reader_.in->skip_block_comment(reader_.head);
    }

    void declare(const Keyword& keyword) {
        switch (keyword.form) {
        case Form::include:
            return include(reader_.in->peek_word());
        case Form::include_optional:
            if (const std::string_view name = reader_.take_word("a file name");
                !name.empty() && reader_.sources.search().find(name))
                include_file(name, name);
            return;
        case Form::include_default:
            return include_file("GAME.CON", reader_.head);
        case Form::define:
            return declare_define(reader_);
        case Form::variable:
            return declare_variable(reader_);
        case Form::array:
            return declare_array(reader_);
        case Form::action:
            return declare_action(reader_);
        case Form::move:
            return declare_move(reader_);
        case Form::ai:
            return declare_ai(reader_);
        case Form::state:
        case Form::new_state:
            return open_block(declare_state(reader_), "ends");
        case Form::extend_state:
            return open_block(extend_state(reader_), "ends");
        case Form::event:
            return open_block(declare_event(reader_), "endevent");
        case Form::load_actor:
            return open_block(read_index(reader_, 't').text, "enda");
        case Form::actor: {
            Actor* actor = declare_actor(reader_, keyword.name == "useractor");
            open_block(actor != nullptr ? reader_.names.keep(actor->name) : "", "enda");
            return first_action_.watch(actor);
        }
        case Form::level:
            return define_level(reader_);
        case Form::volume_name:
            return define_volume_name(reader_);
        case Form::skill_name:
            return define_skill_name(reader_);
        case Form::quote:
            return define_quote(reader_, true);
        case Form::sound:
            return define_sound(reader_);
        case Form::music:
            return define_music(reader_);
        case Form::startup:
            return define_startup(reader_);
        case Form::voxel:
            return define_voxel(reader_);
        case Form::def_name:
            reader_.program.def_name = reader_.take_word("a file name");
            return;
        default:
            if (keyword.form == Form::top_setting && flow_.block())
                reader_.report(
                    misplaced_statement, reader_.head,
                    fmt::format("{} belongs outside every actor, state and event", reader_.head));
            define_setting(reader_, keyword);
        }
    }

    void open_block(std::string_view name, std::string_view closer) {
        first_action_.watch(nullptr);
        flow_.open_block({reader_.head, name, closer, reader_.in->place(reader_.head),
                          std::exchange(after_guess_, false) || reader_.quiet});
    }

    void include(std::string_view word) {
        if (word.starts_with('"')) { // Only EDuke32 sees it; to the others it is a blank.
            reader_.report(syntax_error, word, "EDuke32 takes no quotation marks around this name");
            return include_file(reader_.in->take_field(), word);
        }
        if (const std::string_view name = reader_.take_word("a file name"); !name.empty())
            include_file(name, name);
    }

    void include_file(std::string_view name, std::string_view at) {
        if (reader_.dialect.has_dos_buffers && depth_ > 1)
            reader_.report(dos_file_handling, at,
                           "the DOS game reads this file over the one that includes it; include "
                           "both from the root script");
        const std::string_view head = reader_.head;
        if (const auto file = reader_.sources.include(name, reader_.in->place(at)))
            read_file(*file);
        else
            reader_.lacks_include = true;
        reader_.head = head;
    }

    void record(Instruction instruction) {
        const std::string_view rest = reader_.in->rest();
        instruction.length = reader_.in->place(rest).offset - instruction.place.offset;
        reader_.program.instructions.push_back(instruction);
        const int limit = reader_.dialect.limits.words;
        if (instruction.address <= limit && reader_.address() > limit)
            reader_.sources
                .report(table_full, instruction.place,
                        fmt::format("the code outgrows the {} words of {} here", limit,
                                    reader_.dialect.title))
                .objects = {object("limit", "words")};
    }

    void measure() {
        const ConLimits& limits = reader_.dialect.limits;
        Program& program = reader_.program;
        const auto size = [](const auto& table) { return static_cast<int>(table.size()); };
        if (reader_.dialect.is_classic())
            program.usage = {{"words", reader_.address(), limits.words}};
        else
            program.usage = {{"variables", reader_.variable_count, limits.variables},
                             {"arrays", reader_.array_count, limits.arrays}};
        program.usage.insert(program.usage.end(),
                             {{"labels", reader_.label_count, limits.labels},
                              {"sounds", size(program.sounds), limits.sounds},
                              {"quotes", size(program.quotes), limits.quotes},
                              {"levels", size(program.levels), limits.volumes * limits.levels}});
        std::erase_if(program.usage, [](const Usage& usage) { return usage.limit == 0; });
        for (const Usage& usage : program.usage)
            if (usage.used > usage.limit)
                reader_.sources.set_amount(usage.table, usage.used);
    }

    Reader reader_;
    Flow flow_{reader_};
    FirstActionWatch first_action_;
    int depth_ = 0;
    bool after_guess_ = false; // The next block is opened on follows_unclosed_block()'s say.
};

} // namespace

Program compile(Sources& sources, std::span<const FileId> files, const ConDialect& dialect) {
    return Compiler(sources, dialect).compile(files);
}

} // namespace mw::script::con
