#pragma once

#include <QWidget>

#include <vector>

class QBoxLayout;
class QButtonGroup;

namespace ninegrid {

/// A few buttons side by side, six to a line, of which exactly one is chosen: at first the leftmost.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    /// The name tells screen readers what is being chosen.
    ChoiceRow(const QString& name, const QStringList& labels);

    int current() const;
    /// Does not emit chosen().
    void setCurrent(int index);
    /// Hides or shows a choice. If the chosen one goes, the leftmost takes its place, without chosen().
    void setOffered(int index, bool offered);

signals:
    void chosen(int index);

private:
    QButtonGroup* m_group;
    std::vector<QBoxLayout*> m_lines;
};

} // namespace ninegrid
