/** How many conversations' notices are remembered. */
const MAX_CONVERSATIONS = 1000;

/** The notices of one context, by the id of the tool call that each is about. */
export type NoticesByCall = Map<string, string>;

/**
 * Remembers the notices of recent conversations. They are not in the application's messages, and
 * a notice about a run's last step can only be shown in the conversation's next run.
 */
export class ConversationNotices {
  readonly #byConversation = new Map<string, NoticesByCall>();

  of(contextId: string | undefined): NoticesByCall {
    if (!contextId) return new Map();
    const notices = this.#byConversation.get(contextId) ?? new Map<string, string>();

    // A map keeps the order of insertion, so its first key is the least recently used.
    this.#byConversation.delete(contextId);
    this.#byConversation.set(contextId, notices);
    const [oldest] = this.#byConversation.keys();
    if (oldest && this.#byConversation.size > MAX_CONVERSATIONS)
      this.#byConversation.delete(oldest);
    return notices;
  }
}
