#pragma once

#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

class QBoxLayout;
class QLabel;

namespace ninegrid {

class Button;

/// Messages inside the window, one at a time, in plain text and with its next step. A passing message
/// answers what the player just did, and the next replaces it. A standing one tells of a state of affairs: it
/// waits beneath passing ones, and ends with its cause.
///
/// It is hidden while it has nothing to say, never takes the focus, and is announced to screen readers.
class Notice : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Info, Success, Problem };
    struct Step {
        QString label;
        std::function<void()> take;
    };

    /// What a message is about, so that whoever knows its cause can end it.
    enum class Topic {
        None,
        Storage,
        Opening,
        HelpOffer,
        Given,
        Tool,
        LastSingles,
        Seat,
        Joining,
        Connection,
        Leaving,
        Closing,
        Record
    };
    struct Id {
        Topic topic = Topic::None;
        /// Tells several messages of one topic apart.
        QString subject;
        bool operator==(const Id&) const = default;
    };
    struct Message {
        /// An offer that is the only way on must not be closed by a stray Escape.
        enum class Closing { Allowed, Never };

        Id id;
        Tone tone = Tone::Info;
        QString text;
        Step step;
        Closing closing = Closing::Allowed;
        /// Of long work, drawn as a bar.
        std::optional<int> percent;
        /// A second way on, beside the step.
        Step otherStep;
    };

    explicit Notice(QWidget* parent = nullptr);

    /// These show a passing message.
    void tell(Tone tone, const QString& text, Step step = {});
    void tell(Message message);
    /// News takes the place of a passing message. What the player knows already goes beneath all others.
    enum class Arrival { OnTop, Beneath };
    /// Adds a standing message, or renews the one of its id where that is.
    void stand(Message message, Arrival arrival = Arrival::OnTop);
    /// Ends the passing message.
    void dismiss();
    /// Ends the message of this id, passing or standing.
    void withdraw(const Id& id);
    /// Ends the message on show as the player would, unless it may not be closed.
    bool closeShown();
    /// Standing messages wait out of sight while something else needs their place, until a new one comes.
    void setMakingRoom(bool making);

    /// Of the message on show; empty if there is none.
    QString text() const;
    /// Of the standing message of this id; empty if there is none.
    Step stepOf(const Id& id) const;
    bool warns() const { return shown() && shown()->tone == Tone::Problem; }
    bool shows(const Id& id) const { return shown() && shown()->id == id; }

signals:
    /// By the player, or by taking its step.
    void closed(const ninegrid::Notice::Id& id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    const Message* shown() const;
    void refresh();
    void arrange();

    std::optional<Message> m_passing;
    /// The latest last.
    std::vector<Message> m_standing;
    bool m_makingRoom = false;
    QString m_lastStandingText;

    QLabel* m_label;
    Button* m_stepButton;
    Button* m_otherButton;
    Button* m_close;
    QBoxLayout* m_words;
    QBoxLayout* m_steps;
};

} // namespace ninegrid
