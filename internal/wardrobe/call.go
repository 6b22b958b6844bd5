package wardrobe

// Agent names who made a model call.
type Agent string

// The agents.
const (
	AgentCataloguer Agent = "cataloguer"
	AgentWeather    Agent = "weather"
	AgentStylist    Agent = "stylist"
	AgentJudge      Agent = "judge"
)

// Outcome is how a model call ended.
type Outcome string

// The outcomes. Invalid is a reply that came whole but failed its schema.
const (
	OutcomeOK        Outcome = "ok"
	OutcomeInvalid   Outcome = "invalid"
	OutcomeTruncated Outcome = "truncated"
	OutcomeRefused   Outcome = "refused"
	OutcomeTimeout   Outcome = "timeout"
	OutcomeError     Outcome = "error"
)

// Call is the record of one model call, failed or not.
type Call struct {
	Agent Agent `json:"agent"`
	// Model is the one asked for; ServedBy is the name in the server's reply.
	Model    string  `json:"model"`
	ServedBy string  `json:"served_by"`
	Outcome  Outcome `json:"outcome"`
	// Error is the cause of any outcome but ok, as a sentence for the person.
	Error     string  `json:"error"`
	ErrorCode Message `json:"error_code,omitzero"`
	// Attempts counts HTTP requests: re-sending is transport, not a new call.
	Attempts int `json:"attempts"`
	// Retry marks the stylist's second call.
	Retry      bool  `json:"retry"`
	DurationMS int64 `json:"duration_ms"`
	// Tokens are nil if the server reported none, and the cost if the tokens
	// or the model's price are unknown.
	PromptTokens     *int     `json:"prompt_tokens"`
	CompletionTokens *int     `json:"completion_tokens"`
	CostUSD          *float64 `json:"cost_usd"`
	// Prompt and Reply are the text sent and received. Reports carry them only
	// on request.
	Prompt string `json:"prompt,omitempty"`
	Reply  string `json:"reply,omitempty"`
}
