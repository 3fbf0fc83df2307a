package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/pires/go-proxyproto"
	"github.com/spf13/cobra"
	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/server/database"
)

const defaultAddress = "127.0.0.1:2222"

// serveFlags are the flags of the command that serves.
type serveFlags struct {
	program   Program
	storage   *storage
	listen    string
	metrics   string
	balancers []string
	logJSON   bool
	noEditors bool
	limits    server.Limits
}

// newServeCommand returns the root command, which serves.
func (p Program) newServeCommand(where *storage) *cobra.Command {
	f := &serveFlags{program: p, storage: where, limits: server.DefaultLimits()}
	command := &cobra.Command{
		Use:   p.Name + " [PACK...]",
		Short: "Host games over SSH. With no pack, it serves those that are built in.",
		Args:  cobra.ArbitraryArgs,
		RunE:  f.serve,
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.listen, "listen", defaultAddress, "the `address` to listen on; :2222 is open to other machines")
	flags.StringVar(&f.metrics, "metrics", "", "the `address` on which to answer HTTP for /metrics and /health")
	flags.StringSliceVar(&f.balancers, "balancer", nil,
		"the `addresses` or networks of TCP balancers, which give each client's own by the PROXY protocol")
	flags.BoolVar(&f.logJSON, "log-json", false, "write the log in JSON")
	flags.BoolVar(&f.noEditors, "no-editors", false, "keep the editors and the inspector from the players")
	registerLimits(flags, &f.limits)
	return command
}

func (f *serveFlags) serve(cmd *cobra.Command, packs []string) (err error) {
	ctx, stopCatching := signal.NotifyContext(cmd.Context(), stopSignals()...)
	defer stopCatching()
	config := server.Config{Limits: f.limits, Log: f.newLog(cmd.ErrOrStderr())}
	err = f.program.checkFirstWord(cmd, packs)
	if err != nil {
		return err
	}
	config.Games, err = f.program.loadGames(packs, f.noEditors)
	if err != nil {
		return err
	}
	listener, err := f.openListener()
	if err != nil {
		return err
	}
	defer listener.Close()
	if f.metrics != "" {
		config.Metrics, err = net.Listen("tcp", f.metrics)
		if err != nil {
			return fmt.Errorf("--metrics: %w", err)
		}
		defer config.Metrics.Close()
	}
	source, err := f.storage.source()
	if err != nil {
		return err
	}
	config.Database, err = database.Open(ctx, source)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, config.Database.Close()) }()
	return f.run(ctx, config, listener, cmd.OutOrStdout())
}

func (f *serveFlags) run(ctx context.Context, config server.Config, listener net.Listener, stdout io.Writer) error {
	undo := server.CollectSooner()
	defer undo()
	made, err := server.New(ctx, config)
	if err != nil {
		return err
	}
	invite(stdout, listener.Addr().(*net.TCPAddr), made.HostKey())
	return made.Serve(ctx, listener)
}

// stopSignals returns the signals that stop the server. A hang-up is left alone under nohup.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// openListener listens. Only a balancer is believed about where a client is.
func (f *serveFlags) openListener() (net.Listener, error) {
	policy, err := proxyproto.PolicyFromRanges(f.balancers, proxyproto.REQUIRE, proxyproto.SKIP)
	if err != nil {
		return nil, fmt.Errorf("--balancer takes addresses such as 10.0.0.2, or networks such as 10.0.0.0/24: %w", err)
	}
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return nil, fmt.Errorf("%w\nChoose another address with --listen, as in: --listen 127.0.0.1:2223", err)
	}
	return &proxyproto.Listener{Listener: listener, ConnPolicy: policy}, nil
}

func (f *serveFlags) newLog(to io.Writer) *slog.Logger {
	if f.logJSON {
		return slog.New(slog.NewJSONHandler(to, nil))
	}
	return slog.New(slog.NewTextHandler(to, nil))
}

// invite prints what the operator is to give to the players.
func invite(to io.Writer, address *net.TCPAddr, hostKey gossh.PublicKey) {
	const usualPort = 22
	host := address.IP.String()
	if address.IP.IsUnspecified() {
		host, _ = os.Hostname() // it is only a guess at the name that others know the machine by
	}
	line := fmt.Sprintf("ssh -p %d %s", address.Port, host)
	if address.Port == usualPort {
		line = "ssh " + host
	}
	fmt.Fprintf(to, "To play:\n\n    %s\n\nThe host key is %s.\n", line, gossh.FingerprintSHA256(hostKey))
	if address.IP.IsLoopback() {
		fmt.Fprintf(to, "Only this machine can connect. To let others in, add --listen :%d\n", address.Port)
	}
}
