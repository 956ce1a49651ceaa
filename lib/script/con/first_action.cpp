#include "script/con/first_action.hpp"

namespace mw::script::con {

void FirstActionWatch::see(Reader& reader, const Flow& flow, const Keyword& keyword) {
    const bool sets_action = keyword.form == Form::action || keyword.form == Form::ai;
    const bool branches = keyword.form == Form::test || keyword.form == Form::else_branch;
    if (actor_ == nullptr || actor_->first_action || !flow.block() || !(sets_action || branches))
        return;
    const int conditions = flow.conditions();
    if (conditions == 0)
        under_no_action_ =
            (keyword.name == "ifaction" || keyword.name == "ifai") && reader.in->peek_word() == "0";
    if (!sets_action || conditions != 1 || !under_no_action_)
        return;
    const Symbol* symbol = reader.names.find(reader.in->peek_word());
    if (symbol != nullptr && symbol->label.action >= 0)
        actor_->first_action = reader.actions[symbol->label.action];
}

} // namespace mw::script::con
