title_menu = Menu
title_settings = Configurações
title_keys = Atalhos de teclado
title_guide = Como jogar
title_games = Escolha um jogo
title_new = Escolha uma mão
title_reset = Zerar as estatísticas?
title_share = Compartilhar
title_pause = Em pausa
title_feedback = Comentários
title_data = Exportar e importar
title_losing-run = Esta sequência faria você perder
machine_made = As traduções do inglês são automáticas. Se achar um erro, envie a correção em Comentários.
language_unreached = Não foi possível baixar esse idioma. Verifique sua conexão.
games = Escolher um jogo
games_detail = Cada um guarda sua partida
today = Hoje
today_detail = Mãos do dia e um desafio
today_detail_no_puzzle = Uma mão nova a cada dia
lesson = Aprenda em 3 minutos
puzzles = Desafios
new = Escolher uma mão
new_detail = Com solução, por dificuldade ou em andamento
new_detail_ungraded = Com solução, por número ou em andamento
statistics = Estatísticas
settings = Configurações
waste = O descarte
counter = Contador de cartas
share = Compartilhar
pause = Pausar
paused = O relógio está parado, e as cartas ficam ocultas até você continuar.
end_pause = Continuar jogando
help = Pedir ajuda
guide = Como jogar
keys = Atalhos de teclado
data = Exportar e importar
feedback = Comentários
about = Sobre
exit_full_screen = Sair da tela cheia
version = Versão { $version }.
key = Tecla
key_does = O que faz
games_kept = Cada jogo tem suas próprias partidas salvas e estatísticas.
winnable = Mão com solução
winnable_detail = Comprovada pelo solucionador
graded = Por dificuldade, todas com solução comprovada
grade =
    { $grade ->
        [easy] Fácil
        [medium] Média
       *[hard] Difícil
    }
deal_number = Número da mão
deal_it = Distribuir
unfinished = Partidas em andamento
resume_deal = Continuar a mão { $deal }
puzzle = Desafio
todays_puzzle = Desafio de hoje
other_dailies = Mãos do dia de todos os jogos
puzzles_about = Finais curtos com todas as cartas à vista. A jogada tentadora perde, e outra ganha. Vão ficando mais difíceis.
puzzles_solved = Resolvidos: { $count } de { $of }
by_idea = Por tema
dailies_about =
    { $proven ->
        [yes] Iguais para todos e com solução comprovada.
       *[no] Iguais para todos.
    } Para manter a série, comece uma no próprio dia e ganhe em até 24 horas. Se ganhar mais tarde, o calendário circula esse dia, mas sua série não muda.
day_streak =
    { $count ->
        [0] Ganhe uma mão de hoje, ou o desafio, para começar uma série.
       *[other]
            { $count ->
                [1] Série de 1 dia.
               *[other] Série de { $count } dias.
            } { $won ->
                [yes] Até amanhã!
               *[no] Ganhe uma hoje para mantê-la.
            }
    }
standing =
    { $standing ->
        [won] Vitória
        [late] Vitória com atraso
        [begun] Em andamento
       *[unplayed] Por jogar
    }
days_deal = Mão de { DATE($day, style: "day") }
day = { DATE($day) }
day_standing =
    { $standing ->
        [won] { day }, vitória
        [late] { day }, vitória com atraso
       *[other] { day }
    }
month = { CAPITAL(DATE($day, style: "month")) }
earlier_month = Mês anterior
later_month = Próximo mês
all_games = Todos os jogos
game = Jogo
percent = { $percent }%
rate_over_time = Evolução da taxa de vitórias nas últimas { $count } partidas: de { $first }% a { $last }%
best_score = Melhor pontuação
habit = O hábito que mais atrapalha
habit_count =
    { $count ->
        [1] Foi o que mais pesou em 1 das suas últimas partidas.
       *[other] Foi o que mais pesou em { $count } das suas últimas partidas.
    }
reset = Zerar as estatísticas…
reset_about =
    { $puzzles ->
        [yes] Isto apaga para sempre os resultados e recordes de todos os jogos. Suas partidas salvas, os desafios resolvidos e o calendário ficam. Se exportar agora, você poderá recuperar tudo.
       *[no] Isto apaga para sempre os resultados e recordes de todos os jogos. Suas partidas salvas e o calendário ficam. Se exportar agora, você poderá recuperar tudo.
    }
keep_statistics = Manter
reset_now = Apagar
reset_done = As estatísticas foram zeradas.
played = Partidas
won = Vitórias
win_rate = % de vitórias
streak = Série
best_streak = Melhor série
won_without_undo = Vitórias sem desfazer
best_time = Melhor tempo
fewest_moves = Mínimo de jogadas
won_with_help = Vitórias com o solucionador
nothing_yet = –
no_results = Uma partida conta a partir da primeira jogada.
recent_results = Últimos resultados
recent_deals = Últimas mãos
outcome =
    { $outcome ->
        [won] Vitória
        [helped] Vitória com o solucionador
        [lost] Sem vitória
        [replay] Repetição
        [shared] Partida compartilhada
       *[playing] Em andamento
    }
legend = { outcome }: { $count }
how_counted = Cada mão conta uma vez, a partir da primeira jogada. Repetições e partidas compartilhadas não mudam sua taxa de vitórias nem sua série. Para os recordes só valem vitórias sem dicas.
result = Seu resultado, sem spoilers
copy_result = Copiar o resultado
share_with = Compartilhar…
result_deal = { $game }, mão { $deal }
result_day = { $game }, mão de { day }
result_line =
    Ganhei no { $deal }: { NUMBER($score, useGrouping: "true") } pontos em { $time }, { $helped ->
        [yes] com ajuda do solucionador
       *[no]
            { $hints ->
                [0] sem dicas
                [1] com 1 dica
               *[other] com { $hints } dicas
            }
    }. Consegue fazer melhor? { $link }
embed = Incorporar este jogo
embed_about = Cole esta linha na sua página. É grátis e não rastreia ninguém.
embed_line = A linha para colar
copy_embed_line = Copiar a linha
embed_example = Ver um exemplo
deal_link = Esta mão, desde o início
copy_deal_link = Copiar o link da mão
game_link = Esta partida, com suas jogadas
copy_game_link = Copiar o link da partida
too_long_to_share = Em um link cabem no máximo { NUMBER($limit, useGrouping: "true") } jogadas, e esta partida tem mais.
copied = Copiado.
copy_failed = O texto está selecionado: é só copiar.
report = Relatório
copy_report = Copiar o relatório
report_text =
    O que aconteceu:


    Versão: { $version } ({ $release })
    Navegador: { $browser }
    Partida: { $link }
open_contact = Copiar e entrar em contato
feedback_contact = Cole este relatório na sua mensagem. Nada é enviado até você enviar.
feedback_alone = Copie este relatório e envie a quem cuida deste site. Nada é enviado daqui.
data_kept = Suas partidas, estatísticas e configurações ficam só neste navegador. Com um arquivo você leva tudo para outro.
export = Exportar para um arquivo
exported = O arquivo está a caminho dos seus downloads.
import = Importar um arquivo
import_adds = O que você importar se soma às partidas e aos resultados que já estão aqui.
imported_nothing = Todas as partidas e todos os resultados desse arquivo já estavam aqui.
imported =
    Importação concluída: mais { $games ->
        [1] 1 partida salva
       *[other] { $games } partidas salvas
    } e { $results ->
        [1] 1 resultado
       *[other] { $results } resultados
    }.
kept_aside =
    { $count ->
        [1] 1 item não pôde ser lido. Ele fica intacto e entra na exportação.
       *[other] { $count } itens não puderam ser lidos. Eles ficam intactos e entram na exportação.
    }
bad_file = Nada foi alterado. { $cause }.
file_too_large = O arquivo tem mais de { $limit } MB
file_not_json = O arquivo não é JSON ou está incompleto
file_not_ours = O arquivo não foi exportado deste jogo
file_newer = O arquivo vem de uma versão mais nova
no_room = No armazenamento deste navegador não cabe tudo o que há no arquivo
importing = Verificando o arquivo: { $percent }%
import_stopped = A importação foi interrompida. Nada foi alterado.
entry_unread =
    { $fault ->
        [newer] O item { $key } vem de uma versão mais nova e fica guardado à parte.
       *[damaged] O item { $key } está danificado e fica guardado à parte.
    }
entry_unplayable = A partida de { $game }, mão { $deal }, não pode ser reproduzida e fica guardada à parte. { $cause }.
more_aside =
    { $count ->
        [1] Mais 1 fica guardado à parte.
       *[other] Mais { $count } ficam guardados à parte.
    }
other_settings = O arquivo tem outras configurações. Quer usá-las aqui?
setting = { $name }: { $value }
take_settings = Usar as do arquivo
keep_settings = Manter as minhas
settings_taken = As configurações do arquivo agora são as suas.
settings_kept = Suas configurações continuam como estavam.
waste_order =
    { $count ->
        [0] O descarte está vazio.
        [1] Há uma carta no descarte.
       *[other] { $count } cartas, na ordem em que saíram. A última está por cima.
    }
stock_order = As que faltam nesta passada, a começar pela próxima.
counter_about = Onde estão as cartas, pelo que você já viu. “Em cima” conta as das fundações, e “Colunas”, só as abertas.
counter_about_table = Onde estão as cartas, pelo que você já viu. “Colunas” conta as cartas abertas.
count_rank = Valor
losing_run = Já subiram duas sequências de { NAME($king, article: "none") }. A vitória pede duas de { NAME($king, article: "none") } e duas de { NAME($other, article: "none") }, então as cartas desta fazem falta nas fundações de cor.
keep_run = Deixar embaixo
send_run = Subir assim mesmo
show_me_detail = Veja como ganhar a partida a partir daqui.
take_me_back_detail = Volte ao último ponto em que ainda dava para ganhar.
review_detail = Reveja suas jogadas e descubra quais foram decisivas.
dealt_day = A mão do dia { day }.
type_a_number = Digite um número de 1 a { $last }
exported_in_frame = Se nenhum arquivo chegar, a página que contém este jogo não permite downloads.
counter_runs = “Em sequências” conta as cartas das casas { LETTER(13) }→{ LETTER(1) }.
more_saves = Ver mais { $count }
exporting = Preparando o arquivo…
resetting = Apagando seus resultados…
import_finished = O arquivo foi importado.
