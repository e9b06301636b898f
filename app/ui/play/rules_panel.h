#pragma once

#include "app/text/rule_words.h"

#include <QTextEdit>

namespace ninegrid {

/// A puzzle's title, setter and rules, as plain text that scrolls if it is long.
class RulesPanel : public QTextEdit {
    Q_OBJECT

public:
    explicit RulesPanel(QWidget* parent);

    void present(const RuleWords::Statement& statement);
    const RuleWords::Statement& statement() const { return m_statement; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    RuleWords::Statement m_statement;
};

} // namespace ninegrid
